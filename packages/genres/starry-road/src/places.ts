import { cellName, columnsOf, type Edge, lineName, regionCells, regionGraph, rowsOf, type Size } from "@gp/grid";
import type { Place } from "@gp/solver";
import type { StarryRoad } from "./parse.js";

export interface Region extends Place {
  /** The edges to each region that it borders, by that region's number. */
  readonly borders: ReadonlyMap<number, readonly Edge[]>;
}

export const linesOf = (size: Size): Place[] => [
  ...rowsOf(size).map((cells, index) => ({ name: lineName("left", index), cells })),
  ...columnsOf(size).map((cells, index) => ({ name: lineName("top", index), cells })),
];

export function regionsOf(puzzle: StarryRoad): Region[] {
  const graph = regionGraph(puzzle, puzzle.regions);
  return regionCells(puzzle.regions).map((cells, index) => ({
    name: `the region at ${cellName(puzzle, cells[0])}`,
    cells,
    borders: graph[index],
  }));
}
