import { type Generator, noRoomForLoop } from "@gp/genre";
import {
  type Cell,
  cellCount,
  cells,
  columnOf,
  growRegions,
  type Loop,
  regionCells,
  regionsFromLabels,
  rowOf,
  type Size,
} from "@gp/grid";
import type { YajilinRegions } from "./parse.js";
import type { YajilinRegionsVariables } from "./solve.js";
import { tightShading } from "./tight-shading.js";
import { shadedIn } from "./validate.js";

const CELLS_PER_FIRST_REGION = 12;

/** The parts of a region that a straight cut along a side of `cell` takes off. */
function partsCutAt(size: Size, region: readonly Cell[], cell: Cell): Cell[][] {
  return [rowOf, columnOf].flatMap((placeOf) => [
    region.filter((other) => placeOf(size, other) < placeOf(size, cell)),
    region.filter((other) => placeOf(size, other) > placeOf(size, cell)),
  ]);
}

export const generator: Generator<YajilinRegions, Loop, YajilinRegionsVariables> = {
  size: { rows: 10, columns: 10 },
  refuse: noRoomForLoop,

  draft(workshop) {
    const { size, random, blank } = workshop;
    const solution = tightShading(workshop);
    const seeds = random.shuffled(cells(size)).slice(0, Math.ceil(cellCount(size) / CELLS_PER_FIRST_REGION));
    const regions = growRegions(
      size,
      seeds.map((cell) => [cell]),
      random,
    );
    return solution && { puzzle: blank({ regions }), solution };
  },

  // A region is cut in two, as evenly as will give the rival a wrong count.
  mend({ puzzle: { regions }, solution }, rival, { size, random, blank }) {
    const cuts = regionCells(regions).flatMap((region) =>
      region
        .flatMap((cell) => [[cell], ...partsCutAt(size, region, cell)])
        .filter((part) => shadedIn(solution, part) !== shadedIn(rival, part))
        .map((part) => ({ part, smaller: Math.min(part.length, region.length - part.length) })),
    );
    const [cut] = random.shuffled(cuts).sort((one, other) => other.smaller - one.smaller);
    const labels = cut && regions.map((region, cell) => (cut.part.includes(cell) ? -1 : region));
    return labels && { puzzle: blank({ regions: regionsFromLabels(size, labels) }), solution };
  },
};
