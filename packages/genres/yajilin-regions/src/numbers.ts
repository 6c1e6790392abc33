import { cellName, regionCells } from "@gp/grid";
import type { Model, Place } from "@gp/solver";
import type { YajilinRegions } from "./parse.js";

/** A `clue` block for each number, with the region that it counts. */
export function forEachNumber(
  model: Model,
  puzzle: YajilinRegions,
  body: (region: Place, count: number) => void,
): void {
  const regions = regionCells(puzzle.regions);
  model.clues("grid", puzzle.grid, (count, cell) => {
    const cells = regions[puzzle.regions[cell] as number];
    body({ name: `the region with the ${count} at ${cellName(puzzle, cell)}`, cells }, count);
  });
}
