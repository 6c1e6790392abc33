import type { Point } from "@gp/grid";
import { type Notation, orEmpty } from "../format/text/notation.js";

/** One entry of a field, at its place in the picture, so that it can be edited there. */
export interface Spot<Whole> {
  readonly at: Point;
  /** As it is written, or "" where it is empty. */
  readonly text: string;
  readonly expected: string;
  /** Every text that it can take, where they are few enough to step through. */
  readonly options?: readonly string[];
  /** The whole with this entry replaced, or `undefined` if the text does not fit. */
  retyped(text: string): Whole | undefined;
}

/** A spot that always holds something. */
export function filledSpot<T, Whole>(
  at: Point,
  notation: Notation<T>,
  entry: T,
  replace: (entry: T) => Whole,
): Spot<Whole> {
  return {
    at,
    text: notation.write(entry),
    expected: notation.expected,
    options: notation.options?.map(notation.write),
    retyped(text) {
      // The parts of one entry may be typed with spaces between them, as in a spreadsheet.
      const typed =
        notation.read(text.trim()) ??
        notation.read(
          text
            .trim()
            .replace(/[\s,]+/g, ",")
            .replace(/,$/, ""),
        );
      return typed === undefined ? undefined : replace(typed);
    },
  };
}

/** A spot that may be empty. */
export function optionalSpot<T, Whole>(
  at: Point,
  notation: Notation<T>,
  entry: T | null,
  replace: (entry: T | null) => Whole,
): Spot<Whole> {
  return filledSpot(
    at,
    {
      expected: notation.expected,
      options: notation.options && [null, ...notation.options],
      read: orEmpty(notation, null).read,
      write: (value) => (value === null ? "" : notation.write(value)),
    },
    entry,
    replace,
  );
}
