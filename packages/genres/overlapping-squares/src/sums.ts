import { type Cell, makeGrid, type Size } from "@gp/grid";
import type { Square } from "./parse.js";

/** The cells of a square, as far as it lies in the grid. */
export function cellsOf({ rows, columns }: Size, square: Square): Cell[] {
  const cells: Cell[] = [];
  for (let row = Math.max(0, square.row); row < Math.min(rows, square.row + square.side); row++) {
    for (let column = Math.max(0, square.column); column < Math.min(columns, square.column + square.side); column++)
      cells.push(row * columns + column);
  }
  return cells;
}

/** For each cell, the sum of the sides of the squares around it. */
export function sumsOf(size: Size, squares: readonly Square[]): number[] {
  const sums = makeGrid(size, () => 0);
  for (const square of squares) for (const cell of cellsOf(size, square)) sums[cell] += square.side;
  return sums;
}
