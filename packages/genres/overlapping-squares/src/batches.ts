import { type Point, times } from "@gp/grid";
import { FALSE, type Literal, type Model } from "@gp/solver";
import type { OverlappingSquares } from "./parse.js";

/** The squares of one side. They share their literals, so swapping two changes nothing. */
export interface Batch {
  readonly side: number;
  readonly count: number;
  /** By the row and column of the top-left cell: a square is drawn there. */
  readonly uses: readonly (readonly Literal[])[];
}

/** Enough to have the large squares tried first, and too little to outweigh a conflict. */
const PRIORITY_PER_UNIT = 0.01;

export function placeBatches(model: Model, puzzle: OverlappingSquares): Batch[] {
  const counts = new Map<number, number>();
  for (const side of puzzle.squares) counts.set(side, (counts.get(side) ?? 0) + 1);
  return [...counts].map(([side, count]) => ({
    side,
    count,
    uses: times(puzzle.rows + 1 - side, (row) =>
      times(puzzle.columns + 1 - side, (column) => {
        if (model.foldsClues && holdsSmallerClue(model, puzzle, side, { row, column })) return FALSE;
        const used = model.boolean();
        model.tryFirst(used, side * PRIORITY_PER_UNIT);
        return used;
      }),
    ),
  }));
}

function holdsSmallerClue(model: Model, { grid, columns }: OverlappingSquares, side: number, topLeft: Point): boolean {
  model.spend(side * side);
  for (let row = topLeft.row; row < topLeft.row + side; row++) {
    for (let column = topLeft.column; column < topLeft.column + side; column++)
      if ((grid[row * columns + column] ?? side) < side) return true;
  }
  return false;
}

/** The literals of the squares that would hold a cell. */
export function usesAround({ side, uses }: Batch, point: Point): Literal[] {
  const around: Literal[] = [];
  for (const row of uses.slice(Math.max(0, point.row + 1 - side), point.row + 1)) {
    for (const used of row.slice(Math.max(0, point.column + 1 - side), point.column + 1))
      if (used !== FALSE) around.push(used);
  }
  return around;
}
