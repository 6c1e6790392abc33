import { type Cell, type Point, times } from "@gp/grid";
import { FALSE, type Literal, type Model, type PieceKind, type Pieces, tuned } from "@gp/solver";
import { type OverlappingSquares, spanOf } from "./parse.js";

/** The squares of one side. They share their literals, so swapping two changes nothing. */
export interface Batch extends PieceKind {
  readonly side: number;
  spotOf(cells: readonly Cell[]): string;
  /** By the row and column of the top-left cell: a square is drawn there. */
  readonly uses: readonly (readonly Literal[])[];
}

export function placeBatches(model: Model, puzzle: OverlappingSquares, squares: Pieces): Batch[] {
  const { rows, columns } = puzzle;
  const counts = new Map<number, number>();
  for (const side of puzzle.squares) counts.set(side, (counts.get(side) ?? 0) + 1);
  const passesOverMisfits = tuned(
    model,
    () => false,
    () => true,
  );
  return [...counts].map(([side, count]) => {
    const uses: Literal[][] = [];
    const batch: Batch = {
      noun: () => `${side}×${side} square`,
      spotOf: ([first]) => spanOf(puzzle, first, side),
      proviso: () =>
        puzzle.grid.some((sum) => (sum ?? side) < side) ? `keeping clear of the numbers under ${side}, ` : "",
      side,
      count,
      uses,
      places: [],
    };
    const placeAt = (row: number, column: number): Literal =>
      passesOverMisfits && holdsSmallerClue(model, puzzle, side, { row, column })
        ? FALSE
        : squares.place(batch, [row * columns + column], { label: side });
    for (let row = 0; row + side <= rows; row++) uses.push(times(columns + 1 - side, (column) => placeAt(row, column)));
    return batch;
  });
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
