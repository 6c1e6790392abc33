import { type Grid, lineName, linesFrom } from "@gp/grid";
import type { Choice, Model, Place } from "@gp/solver";
import type { JapaneseSums, Sums } from "./parse.js";

/** Its values are the numbers, largest first, and then the empty cell. */
export type Entry = Choice<number | ".">;

export interface Line extends Place {
  readonly entries: readonly Entry[];
  /** Largest first. */
  readonly numbers: readonly number[];
}

export interface CluedLine extends Line {
  readonly sums: Sums;
}

export const SIDES = ["left", "top"] as const;

export const numbersOf = ({ numbers }: JapaneseSums): number[] => numbers.toSorted((one, other) => other - one);

export function linesOf(puzzle: JapaneseSums, side: "left" | "top", entries: Grid<Entry>): Line[] {
  const numbers = numbersOf(puzzle);
  return linesFrom(puzzle, side).map((cells, index) => ({
    name: lineName(side, index),
    cells,
    entries: cells.map((cell) => entries[cell]),
    numbers,
  }));
}

/** A `clue` block for each line that has sums. */
export function eachClue(
  model: Model,
  puzzle: JapaneseSums,
  entries: Grid<Entry>,
  body: (line: CluedLine) => void,
): void {
  for (const side of SIDES) {
    const lines = linesOf(puzzle, side, entries);
    model.clues(side, puzzle[side], (sums, index) => {
      const { name, cells, entries, numbers } = lines[index];
      body({ name, cells, entries, numbers, sums });
    });
  }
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
