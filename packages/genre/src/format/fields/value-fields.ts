import { PuzzleError, quote, unexpected } from "../text/errors.js";
import { readList, writeList } from "../text/lists.js";
import type { Notation } from "../text/notation.js";
import { wholeText } from "../text/sections.js";
import type { Field } from "./field.js";

/** A single value. With a `fallback` it may be left out, and is not printed where it has that value. */
export function valueField<T>(notation: Notation<T>, fallback?: T): Field<T> {
  return {
    shape: { kind: "other" },
    readings(section) {
      const token = wholeText(section);
      const value = notation.read(token.text);
      if (value === undefined) throw unexpected(token, notation.expected);
      return [{ tokens: [token], value: () => value }];
    },
    absent: fallback === undefined ? undefined : () => fallback,
    write: (value) => (value === fallback ? undefined : notation.write(value)),
  };
}

/** A list that is part of the layout, such as a fleet. It may be empty. With `distinct`, a repeat is an error. */
export function listField<T>(notation: Notation<T>, { distinct = false } = {}): Field<readonly T[]> {
  return {
    shape: { kind: "other" },
    readings(section) {
      const { values, tokens } = readList(section, notation);
      const seen = new Set<string>();
      for (let index = 0; distinct && index < values.length; index++) {
        const text = notation.write(values[index]);
        if (seen.has(text)) throw new PuzzleError(`${quote(text)} is listed twice, expected each once`, tokens[index]);
        seen.add(text);
      }
      return [{ tokens, value: () => values }];
    },
    write: (values) => writeList(values, notation),
  };
}
