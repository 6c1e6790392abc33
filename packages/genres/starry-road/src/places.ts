import { regionGraph, regionPlaces } from "@gp/grid";
import type { BorderedRegion } from "@gp/solver";
import type { StarryRoad } from "./parse.js";

export function regionsOf(puzzle: StarryRoad): BorderedRegion[] {
  const graph = regionGraph(puzzle, puzzle.regions);
  return regionPlaces(puzzle, puzzle.regions).map(({ name, cells }, index) => ({ name, cells, borders: graph[index] }));
}
