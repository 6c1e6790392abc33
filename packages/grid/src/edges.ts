import { type Cell, cellCount, type Grid, makeGrid, type Size, times } from "./cells.js";
import { aroundCell, type Direction, step } from "./directions.js";
import { perSize } from "./per-size.js";

/**
 * Two adjacent cells: a loop may run along it, and a border may cut it.
 * A cell owns edge `2 * cell`, to its right, and `2 * cell + 1`, below it.
 */
export type Edge = number;

/** The length of an array indexed by edge. The slots that would lead out of the grid are unused. */
export const edgeSlots = (size: Size): number => 2 * cellCount(size);

/** The edge between two adjacent cells. */
export function edgeBetween(size: Size, one: Cell, other: Cell): Edge {
  return 2 * Math.min(one, other) + (Math.abs(one - other) === size.columns ? 1 : 0);
}

/** The edge that leaves a cell in one direction, unless it would leave the grid. */
export function edgeFrom(size: Size, cell: Cell, direction: Direction): Edge | undefined {
  const other = step(size, cell, direction);
  return other === undefined ? undefined : edgeBetween(size, cell, other);
}

/** The left or upper end of an edge. */
export const edgeStart = (edge: Edge): Cell => edge >> 1;

/** The right or lower end of an edge. */
export const edgeEnd = (size: Size, edge: Edge): Cell => (edge >> 1) + (edge & 1 ? size.columns : 1);

export const edges: (size: Size) => readonly Edge[] = perSize((size) =>
  times(edgeSlots(size), (edge) => edge).filter(
    (edge) => step(size, edgeStart(edge), edge & 1 ? "down" : "right") !== undefined,
  ),
);

/** For each cell, its edges, in the same order as its `neighbours`. */
export const edgesAround: (size: Size) => Grid<readonly Edge[]> = perSize((size) =>
  makeGrid(size, (cell) => aroundCell((direction) => edgeFrom(size, cell, direction))),
);
