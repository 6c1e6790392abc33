import type { Literal } from "@gp/engine";
import { type Cell, type Grid, lineName, linesFrom, type Size } from "@gp/grid";
import { requireCount } from "../count.js";
import { counted, type Place } from "../instance.js";
import type { Model } from "../model.js";
import type { Weighing } from "./total-hints.js";

/** A grid with a total, or `null`, above each column and left of each row. */
export interface LineTotals extends Size {
  readonly top: readonly (number | null)[];
  readonly left: readonly (number | null)[];
}

const SIDES = ["top", "left"] as const;

/**
 * The occupied cells of each line weigh as much as its clue says. Without `weights`, each weighs 1. With them, the noun
 * of `occupied` is the unit of weight: `dot`.
 */
export function requireLineTotals(
  model: Model,
  puzzle: LineTotals,
  occupied: Grid<Literal>,
  weights?: Grid<number>,
): void {
  for (const side of SIDES) {
    const lines = linesFrom(puzzle, side);
    model.clues(side, puzzle[side], (total, index) => {
      const line = { name: lineName(side, index), cells: lines[index] };
      if (weights) requireWeight(model, weighingOf(model, line, occupied, weights, total));
      else requireCount(model, line, occupied, total);
    });
  }
}

function requireWeight(model: Model, weighing: Weighing): void {
  const { literals, weights, total } = weighing;
  // The words take it that a cell can only add to the total.
  if (model.isTaught && weights.every((weight) => weight >= 0)) model.teaching.pieces.teachWeight(model, weighing);
  else model.sum(literals, weights, total);
}

/**
 * Where the whole grid is known to weigh `total`, the lines with no clue hold what the clues leave over.
 * This adds no rule, but a search is slow to find it out, above all where a clue is mistyped.
 * `holder` starts the words for the total: `the fleet has`.
 */
export function requireRemainder(
  model: Model,
  puzzle: LineTotals,
  total: number,
  occupied: Grid<Literal>,
  weights?: Grid<number>,
  holder = "the grid has",
): void {
  for (const side of SIDES) {
    const lines = linesFrom(puzzle, side);
    const name = side === "top" ? "columns" : "rows";
    const free: Cell[] = [];
    const requireRest = (remainder: number): void => {
      const rest = weighingOf(model, { name, cells: free }, occupied, weights, remainder);
      model.instance(
        () =>
          model.teaching.pieces.remainderWords(rest, name, total - remainder, `${holder} ${counted(total, rest.noun)}`),
        () => model.sum(rest.literals, rest.weights, remainder),
      );
    };
    const takeFrom = (index: number, remainder: number): void => {
      const clue = puzzle[side][index];
      if (index === lines.length) requireRest(remainder);
      else if (clue !== null) model.clue(side, index, () => takeFrom(index + 1, remainder - clue));
      else {
        free.push(...lines[index]);
        takeFrom(index + 1, remainder);
      }
    };
    if (puzzle[side].some((clue) => clue !== null)) takeFrom(0, total);
  }
}

const weighingOf = (
  model: Model,
  { name, cells }: Place,
  occupied: Grid<Literal>,
  weights: Grid<number> | undefined,
  total: number,
): Weighing => ({
  name,
  cells,
  literals: cells.map((cell) => occupied[cell]),
  weights: cells.map((cell) => (weights ? weights[cell] : 1)),
  total,
  noun: model.nounOf(occupied),
});
