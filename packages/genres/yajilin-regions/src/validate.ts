import { checkEveryCell, checkOneLoop, plural, type Violation } from "@gp/genre/rules";
import { type Cell, cellName, edgeEnd, edgeStart, edges, type Loop, makeGrid, regionCells } from "@gp/grid";
import { SHADED, type YajilinRegions } from "./parse.js";

export function* validate(puzzle: YajilinRegions, loop: Loop): Iterable<Violation> {
  yield* checkOneLoop(puzzle, loop);
  yield* checkEveryCell(puzzle, loop, "shaded");
  for (const edge of edges(puzzle)) {
    if (loop[edgeStart(edge)] !== SHADED || loop[edgeEnd(puzzle, edge)] !== SHADED) continue;
    const cells = [edgeStart(edge), edgeEnd(puzzle, edge)];
    const [one, other] = cells.map((cell) => cellName(puzzle, cell));
    yield { rule: "shaded-apart", message: `The shaded cells ${one} and ${other} share an edge.`, cells };
  }
  for (const region of regionCells(puzzle.regions)) {
    const cell = clueCell(puzzle, region);
    const [clue, count] = [puzzle.grid[cell], shadedIn(loop, region)];
    if (clue === null || clue === count) continue;
    yield {
      rule: "region-count",
      message: `The region of the ${clue} at ${cellName(puzzle, cell)} has ${plural(count, "shaded cell")}.`,
      cells: region,
    };
  }
}

export const shadedIn = (loop: Loop, region: readonly Cell[]): number =>
  region.filter((cell) => loop[cell] === SHADED).length;

/** Where a region's number stands, or else where one would be written. */
const clueCell = ({ grid }: YajilinRegions, region: readonly Cell[]): Cell =>
  region.find((cell) => grid[cell] !== null) ?? region[0];

export function cluesOf(puzzle: YajilinRegions, loop: Loop): Partial<YajilinRegions> {
  const grid = makeGrid<number | null>(puzzle, () => null);
  for (const region of regionCells(puzzle.regions)) grid[clueCell(puzzle, region)] = shadedIn(loop, region);
  return { grid };
}
