import type { Draft, DraftContext, Generator } from "@gp/genre";
import {
  type Cell,
  cells,
  differingCells,
  makeGrid,
  neighbours,
  type Point,
  pointOf,
  type Random,
  type Regions,
  regionsFromLabels,
  type Size,
  touching,
} from "@gp/grid";
import { across, cellsUnder, lettered } from "./circles.js";
import { isInside, type SpiralGalaxies } from "./parse.js";
import type { SpiralGalaxiesVariables } from "./solve.js";

type GalaxyDraftContext = DraftContext<SpiralGalaxies, Regions, SpiralGalaxiesVariables>;

const MOST_PAIRS_GROWN = 8;
const SHIFTS = [-1, -0.5, 0, 0.5, 1];
const CIRCLES_TRIED = 12;

export const generator: Generator<SpiralGalaxies, Regions, SpiralGalaxiesVariables> = {
  size: { rows: 10, columns: 10 },

  draft: (context) =>
    filled(
      makeGrid(context.size, () => null),
      context,
    ),

  // The regions around a doubtful cell are taken out, and others are grown in their place.
  mend({ puzzle, solution }, rival, context) {
    const [circles, rivalCircles] = [solution, rival].map((regions) => circleOfEachCell(puzzle, regions));
    const doubtful = context.random.pick(differingCells(circles, rivalCircles));
    const cleared = new Set([doubtful, ...touching(puzzle)[doubtful]].map((cell) => circles[cell]));
    return filled(
      circles.map((circle) => (cleared.has(circle) ? null : circle)),
      context,
    );
  },
};

function circleOfEachCell(puzzle: SpiralGalaxies, regions: Regions): Point[] {
  const byRegion = new Map(puzzle.galaxies.map((circle) => [regions[cellsUnder(puzzle, circle)[0]], circle]));
  return regions.flatMap((region) => byRegion.get(region) ?? []);
}

/** Covers the cells that have no circle. Of a few tries near each, the largest region is kept, or most would be tiny. */
function filled(
  owners: (Point | null)[],
  { size, random, blank, checkTime }: GalaxyDraftContext,
): Draft<SpiralGalaxies, Regions> {
  for (const cell of random.shuffled(cells(size))) {
    checkTime();
    while (owners[cell] === null) {
      const { row, column } = pointOf(size, cell);
      const pairs = 1 + random.below(MOST_PAIRS_GROWN);
      let best = { circle: { row, column }, region: [cell] };
      for (let tries = 0; tries < CIRCLES_TRIED; tries++) {
        const circle = { row: row + random.pick(SHIFTS), column: column + random.pick(SHIFTS) };
        const region = grow(size, circle, pairs, (other) => owners[other] === null, random);
        if (region.length > best.region.length) best = { circle, region };
      }
      for (const held of best.region) owners[held] = best.circle;
    }
  }
  const galaxies = lettered([...new Set(owners)].filter((circle) => circle !== null));
  return { puzzle: blank({ galaxies }), solution: regionsFromLabels(size, owners) };
}

/** A random symmetric region of free cells. It is empty where the circle itself does not fit. */
function grow(size: Size, circle: Point, pairs: number, isFree: (cell: Cell) => boolean, random: Random): Cell[] {
  const region = isInside(size, circle) ? cellsUnder(size, circle) : [];
  if (!region.every(isFree)) return [];
  const adjacent = neighbours(size);
  for (let grown = 0; grown < pairs; grown++) {
    const options = region
      .flatMap((cell) => adjacent[cell])
      .flatMap((cell) => {
        const image = across(size, circle, cell);
        return image !== undefined && isFree(cell) && isFree(image) && !region.includes(cell) ? [[cell, image]] : [];
      });
    if (options.length === 0) break;
    region.push(...random.pick(options));
  }
  return region;
}
