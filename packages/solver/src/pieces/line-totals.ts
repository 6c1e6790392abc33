import type { Literal } from "@gp/engine";
import { type Cell, type Grid, lineName, linesFrom, type Size } from "@gp/grid";
import { requireCount } from "../count.js";
import type { Model } from "../model.js";

/** A grid with a total, or `null`, above each column and left of each row. */
export interface LineTotals extends Size {
  readonly top: readonly (number | null)[];
  readonly left: readonly (number | null)[];
}

const SIDES = ["top", "left"] as const;

/** The occupied cells of each line weigh as much as its clue says. Without `weights`, each weighs 1. */
export function requireLineTotals(
  model: Model,
  puzzle: LineTotals,
  occupied: Grid<Literal>,
  weights?: Grid<number>,
): void {
  for (const side of SIDES) {
    const lines = linesFrom(puzzle, side);
    model.clues(side, puzzle[side], (total, index) => {
      if (weights) requireWeight(model, lines[index], occupied, weights, total);
      else requireCount(model, { name: lineName(side, index), cells: lines[index] }, occupied, total);
    });
  }
}

/**
 * Where the whole grid is known to weigh `total`, the lines with no clue hold what the clues leave over.
 * This adds no rule, but a search is slow to find it out, above all where a clue is mistyped.
 */
export function requireRemainder(
  model: Model,
  puzzle: LineTotals,
  total: number,
  occupied: Grid<Literal>,
  weights?: Grid<number>,
): void {
  for (const side of SIDES) {
    const lines = linesFrom(puzzle, side);
    const free: Cell[] = [];
    const takeFrom = (index: number, remainder: number): void => {
      const clue = puzzle[side][index];
      if (index === lines.length) requireWeight(model, free, occupied, weights, remainder);
      else if (clue !== null) model.clue(side, index, () => takeFrom(index + 1, remainder - clue));
      else {
        free.push(...lines[index]);
        takeFrom(index + 1, remainder);
      }
    };
    if (puzzle[side].some((clue) => clue !== null)) takeFrom(0, total);
  }
}

function requireWeight(
  model: Model,
  cells: readonly Cell[],
  occupied: Grid<Literal>,
  weights: Grid<number> | undefined,
  total: number,
): void {
  const literals = cells.map((cell) => occupied[cell]);
  model.sum(literals, weights && cells.map((cell) => weights[cell]), total);
}
