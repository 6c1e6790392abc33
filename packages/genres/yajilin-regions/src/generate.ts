import { type Draft, type Generator, noRoomForLoop } from "@gp/genre";
import {
  type Cell,
  cellCount,
  cells,
  columnOf,
  growRegions,
  type Loop,
  makeGrid,
  type Regions,
  regionCells,
  regionsFromLabels,
  rowOf,
  type Size,
} from "@gp/grid";
import type { YajilinRegions } from "./parse.js";
import type { YajilinRegionsVariables } from "./solve.js";
import { tightShading, type YajilinDraftContext } from "./tight-shading.js";
import { shadedIn } from "./validate.js";

const CELLS_PER_FIRST_REGION = 12;

/** The parts of a region that a straight cut along a side of `cell` takes off. */
function partsCutAt(size: Size, region: readonly Cell[], cell: Cell): Cell[][] {
  return [rowOf, columnOf].flatMap((placeOf) => [
    region.filter((other) => placeOf(size, other) < placeOf(size, cell)),
    region.filter((other) => placeOf(size, other) > placeOf(size, cell)),
  ]);
}

/** A number may stand anywhere in its region. Under a symmetry, its images must fall in regions that have none yet. */
function numbered(
  regions: Regions,
  solution: Loop,
  { size, blank, orbitOf }: YajilinDraftContext,
): Draft<YajilinRegions, Loop> {
  const grid = makeGrid<number | null>(size, () => null);
  const all = regionCells(regions);
  const waiting = new Set(all.toSorted((one, other) => one.length - other.length));
  const regionsAt = (orbit: readonly Cell[]): Cell[][] => orbit.map((cell) => all[regions[cell] as number]);
  const isFree = (orbit: readonly Cell[]): boolean =>
    new Set(regionsAt(orbit).filter((region) => waiting.has(region))).size === orbit.length;
  for (const region of waiting) {
    const orbit = region.map(orbitOf).find(isFree) ?? [];
    regionsAt(orbit).forEach((each, image) => {
      grid[orbit[image]] = shadedIn(solution, each);
      waiting.delete(each);
    });
  }
  return { puzzle: blank({ regions, grid }), solution };
}

/** Makes the most even of the cuts that `offered` gives for each region. */
function cutEvenly(
  { puzzle: { regions }, solution }: Draft<YajilinRegions, Loop>,
  offered: (region: readonly Cell[]) => Cell[][],
  context: YajilinDraftContext,
): Draft<YajilinRegions, Loop> | undefined {
  const cuts = regionCells(regions).flatMap((region) =>
    offered(region).map((part) => ({ part, smaller: Math.min(part.length, region.length - part.length) })),
  );
  const [cut] = context.random.shuffled(cuts).sort((one, other) => other.smaller - one.smaller);
  // Its images are cut as well, which makes room for numbers in symmetric places.
  const parted = new Set(cut?.part.flatMap(context.orbitOf));
  const labels = cut && regions.map((region, cell) => `${region} ${parted.has(cell)} ${cut.part.includes(cell)}`);
  return labels && numbered(regionsFromLabels(context.size, labels), solution, context);
}

export const generator: Generator<YajilinRegions, Loop, YajilinRegionsVariables> = {
  size: { rows: 10, columns: 10 },
  refuse: noRoomForLoop,

  draft(context) {
    const { size, random } = context;
    const solution = tightShading(context);
    const seeds = random.shuffled(cells(size)).slice(0, Math.ceil(cellCount(size) / CELLS_PER_FIRST_REGION));
    const regions = growRegions(
      size,
      seeds.map((cell) => [cell]),
      random,
    );
    return solution && numbered(regions, solution, context);
  },

  // A region is cut in two, as evenly as will give the rival a wrong count.
  mend: (draft, rival, context) =>
    cutEvenly(
      draft,
      (region) =>
        region
          .flatMap((cell) => [[cell], ...partsCutAt(context.size, region, cell)])
          .filter((part) => shadedIn(draft.solution, part) !== shadedIn(rival, part)),
      context,
    ),

  ease: (draft, cell, context) =>
    cutEvenly(draft, (region) => (region.includes(cell) ? partsCutAt(context.size, region, cell) : []), context),
};
