import { type Cell, cellAt, cells, columnOf, perSize, rowOf, type Size } from "@gp/grid";

const STEPS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

export type Triple = readonly [Cell, Cell, Cell];

/** Every three cells in a row: across, down, and along each diagonal. */
export const triples: (size: Size) => readonly Triple[] = perSize((size) =>
  cells(size).flatMap((first) =>
    STEPS.flatMap(([down, across]) => {
      const last = cellAt(size, rowOf(size, first) + 2 * down, columnOf(size, first) + 2 * across);
      return last === undefined ? [] : [[first, (first + last) / 2, last] as const];
    }),
  ),
);
