import {
  cellsField,
  type Fault,
  type Fields,
  type Puzzle,
  regionsField,
  type SolutionKind,
  shadedLoopSolution,
  wholeNumber,
} from "@gp/genre/rules";
import { cellName, type Grid, type Loop, type Regions, regionCells } from "@gp/grid";

export interface YajilinRegions extends Puzzle {
  readonly regions: Regions;
  /** A region's number may stand in any of its cells. */
  readonly grid: Grid<number | null>;
}

export const SHADED = "#";

export const fields: Fields<YajilinRegions> = {
  regions: regionsField(),
  grid: cellsField(wholeNumber()),
};

export const solution: SolutionKind<Puzzle, Loop> = shadedLoopSolution();

export function faultOf(puzzle: YajilinRegions): Fault | undefined {
  for (const region of regionCells(puzzle.regions)) {
    const [first, second] = region.filter((cell) => puzzle.grid[cell] !== null);
    if (second === undefined) continue;
    const message = `found a second number, ${puzzle.grid[second]}, in the region that has one at ${cellName(puzzle, first)}, expected at most one in a region`;
    return { field: "grid", index: second, message };
  }
  return undefined;
}
