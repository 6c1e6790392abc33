import type { Variables } from "@gp/genre";
import { type Grid, linesFrom } from "@gp/grid";
import {
  type Choice,
  choices,
  FALSE,
  type Model,
  requireAccepted,
  requireAcceptedIfSmall,
  requireEach,
  requireGivens,
} from "@gp/solver";
import { canRemember, Groups } from "./groups.js";
import type { JapaneseSums, Sums } from "./parse.js";

type Entry = Choice<number | ".">;

export interface JapaneseSumsVariables extends Variables {
  readonly entries: Grid<Entry>;
}

/** Limits on diagrams: that of one line with a memory of its numbers, and those of all lines together. */
const MOST_ARCS_TO_REMEMBER = 100_000;
const MOST_ARCS = 10_000_000;

export function build(model: Model, puzzle: JapaneseSums): JapaneseSumsVariables {
  const numbers = puzzle.numbers.toSorted((one, other) => other - one);
  const entries = choices<number | ".">(model, puzzle, [...numbers, "."]);
  model.rule("given", () => requireGivens(model, puzzle.grid, entries));
  const mostArcs = MOST_ARCS / (puzzle.rows + puzzle.columns);
  for (const side of ["left", "top"] as const) {
    const lines = linesFrom(puzzle, side).map((line) => line.map((cell) => entries[cell]));
    model.rule("no-repeat", () => {
      model.rule("sums", () =>
        model.clues(side, puzzle[side], (sums, index) => requireSums(model, lines[index], numbers, sums, mostArcs)),
      );
      for (const line of lines) requireEach(model, line, numbers, { max: 1 });
    });
  }
  return { entries, picture: { cells: entries } };
}

/** An unknown sum is at least 1. */
const totalOf = (sums: Sums): number => sums.reduce((total: number, sum) => total + (sum === "?" ? 1 : sum), 0);

/** It leans on the rule against repeats, as a person does who knows that 4 in two cells is 1 and 3. */
function requireSums(
  model: Model,
  line: readonly Entry[],
  numbers: readonly number[],
  sums: Sums,
  mostArcs: number,
): void {
  const groups = (remembers: boolean): Groups => new Groups(numbers, sums, line.length, remembers);
  if (canRemember(numbers, sums) && requireAcceptedIfSmall(model, line, groups(true), MOST_ARCS_TO_REMEMBER)) return;
  if (totalOf(sums) > totalOf(numbers)) model.require(FALSE);
  else requireAccepted(model, line, groups(false), mostArcs);
}
