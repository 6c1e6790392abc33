import type { Draft, DraftContext } from "@gp/genre";
import { cells, handOvers, neighbours, type Regions, type Size } from "@gp/grid";
import type { Countries } from "./parse.js";
import type { CountriesVariables } from "./solve.js";

/**
 * The slack of a border between two cells. A line's numbers count only the regions at its ends, so it goes by how
 * often the cell's row and column miss one of the two regions: from never to four times.
 */
const SLACK_OF_BORDER = [3, 4, 5, 9, 15];
/** Divided by each region's area. Regions of one cell leave no doubt, but make a dull puzzle. */
const SLACK_OF_SMALLNESS = 25;

/** How freely the borders could move without changing a number. */
function slackIn(size: Size, regions: Regions, isSeed: readonly boolean[]): number {
  const { rows, columns } = size;
  const adjacent = neighbours(size);
  const areas: number[] = [];
  let slack = 0;
  regions.forEach((own, cell) => {
    const column = cell % columns;
    const misses = (region: number | null): number =>
      Number(region !== regions[cell - column] && region !== regions[cell - column + columns - 1]) +
      Number(region !== regions[column] && region !== regions[(rows - 1) * columns + column]);
    areas[own ?? 0] = (areas[own ?? 0] ?? 0) + 1;
    for (const next of adjacent[cell])
      if (regions[next] !== own) slack += SLACK_OF_BORDER[isSeed[cell] ? 0 : misses(own) + misses(regions[next])];
  });
  return areas.reduce((sum, area) => sum + SLACK_OF_SMALLNESS / area, slack);
}

/** Hands cells to their neighbours to take up slack. The more passes are left, the more it may give way for now. */
export function tightened(
  { puzzle: { grid }, solution }: Draft<Countries, Regions>,
  passes: number,
  { size, random, blank, checkTime }: DraftContext<Countries, Regions, CountriesVariables>,
): Draft<Countries, Regions> {
  const isSeed = grid.map((letter) => letter !== null);
  let regions = solution;
  let slack = slackIn(size, regions, isSeed);
  for (let left = passes; left > 0; left--) {
    for (const cell of random.shuffled(cells(size))) {
      checkTime();
      if (isSeed[cell] || neighbours(size)[cell].every((next) => regions[next] === regions[cell])) continue;
      for (const changed of handOvers(size, regions, cell)) {
        const next = slackIn(size, changed, isSeed);
        if (next <= slack + random.below(left)) [regions, slack] = [changed, next];
      }
    }
  }
  return { puzzle: blank({ grid }), solution: regions };
}
