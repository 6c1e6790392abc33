import type { Place } from "@gp/grid";
import type { Choice } from "../../choices/choice.js";

/** The sums of a line's groups, in order. A `?` is any sum but 0. */
export type Sums = readonly (number | "?")[];

export interface CluedLine extends Place {
  /** Their values are the `numbers`, and then the empty cell. */
  readonly entries: readonly Choice<number | ".">[];
  /** Largest first. */
  readonly numbers: readonly number[];
  readonly sums: Sums;
}

/** An unknown sum is at least 1. */
export const totalOf = (sums: Sums): number => sums.reduce((total: number, sum) => total + (sum === "?" ? 1 : sum), 0);

/** The fewest and the most different numbers that could make a sum. */
export function lengthsOf(sum: number | "?", numbers: readonly number[]): [fewest: number, most: number] {
  if (sum === "?") return [1, numbers.length];
  return [
    1 + numbers.filter((_, last) => totalOf(numbers.slice(0, last + 1)) < sum).length,
    numbers.filter((_, first) => totalOf(numbers.slice(first)) <= sum).length,
  ];
}

/** The same for all of a line's sums together. */
export const filledOf = ({ sums, numbers }: CluedLine): [fewest: number, most: number] => [
  lengthsOf(totalOf(sums), numbers)[0] - Number(sums.length === 0),
  lengthsOf(sums.includes("?") ? "?" : totalOf(sums), numbers)[1],
];
