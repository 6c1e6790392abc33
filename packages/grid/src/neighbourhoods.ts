import { type Cell, cellAt, columnOf, type Grid, makeGrid, rowOf, type Size } from "./cells.js";
import { aroundCell, step } from "./directions.js";
import { cells } from "./lines.js";
import { perSize } from "./per-size.js";

const RING_ROWS = [-1, -1, -1, 0, 1, 1, 1, 0];
const RING_COLUMNS = [-1, 0, 1, 1, 1, 0, -1, -1];

/** For each cell, the cells that share an edge with it. */
export const neighbours: (size: Size) => Grid<readonly Cell[]> = perSize((size) =>
  makeGrid(size, (cell) => aroundCell((direction) => step(size, cell, direction))),
);

/** The eight places around a cell, clockwise from its top left; `undefined` outside the grid. */
export function ring(size: Size, cell: Cell): (Cell | undefined)[] {
  const row = rowOf(size, cell);
  const column = columnOf(size, cell);
  return RING_ROWS.map((rowShift, place) => cellAt(size, row + rowShift, column + RING_COLUMNS[place]));
}

/** For each cell, the cells that share an edge or a corner with it. */
export const touching: (size: Size) => Grid<readonly Cell[]> = perSize((size) =>
  makeGrid(size, (cell) => ring(size, cell).filter((other) => other !== undefined)),
);

/** A 2×2 square: top left, top right, bottom left, bottom right. */
export type Block = readonly [Cell, Cell, Cell, Cell];

export const blocks: (size: Size) => readonly Block[] = perSize((size) =>
  cells(size)
    .filter((cell) => rowOf(size, cell) + 1 < size.rows && columnOf(size, cell) + 1 < size.columns)
    .map((cell): Block => [cell, cell + 1, cell + size.columns, cell + size.columns + 1]),
);
