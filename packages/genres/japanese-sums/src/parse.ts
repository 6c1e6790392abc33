import {
  cellsField,
  either,
  type Fields,
  lineField,
  listField,
  type Notation,
  type Puzzle,
  signs,
  wholeNumber,
} from "@gp/genre/rules";
import type { Grid } from "@gp/grid";

/** The sums of a line's groups, in order. It is empty for a line with no numbers. */
export type Sums = readonly (number | "?")[];

export interface JapaneseSums extends Puzzle {
  readonly numbers: readonly number[];
  readonly top: readonly (Sums | null)[];
  readonly left: readonly (Sums | null)[];
  readonly grid: Grid<number | "x" | null>;
}

export const number = wholeNumber();
export const cross = signs({ x: ["×", "✕", "✗"] });

export const sums: Notation<Sums> = {
  expected: 'sums joined by commas, such as 3,?,12, or "none"',
  usesCommas: true,
  read(text) {
    if (text.toLowerCase() === "none") return [];
    const read = text.split(",").map((part) => (part === "?" ? part : number.read(part)));
    return read.every((sum) => sum !== undefined) ? read : undefined;
  },
  write: (clue) => (clue.length === 0 ? "none" : clue.join(",")),
};

export const fields: Fields<JapaneseSums> = {
  numbers: listField(number, { distinct: true }),
  top: lineField("top", sums),
  left: lineField("left", sums),
  grid: cellsField(either(number, cross, (given) => given !== "x")),
};
