import type { Areas, Generator } from "@gp/genre";
import { type Cell, cells, makeGrid, neighbours, type Random, type Size } from "@gp/grid";
import type { Fillomino } from "./parse.js";
import type { FillominoVariables } from "./solve.js";

/** Enough ones turn up by themselves, in the gaps. */
const AREAS_AIMED_AT = [2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8, 9];

type Owners = (readonly Cell[] | undefined)[];

/** A random region of free cells, as large as it can be up to `aim` while it touches no region of its own area. */
function regionFrom(size: Size, owners: Owners, first: Cell, aim: number, random: Random): Cell[] {
  const adjacent = neighbours(size);
  const region = [first];
  const beside = (): Cell[] => region.flatMap((cell) => adjacent[cell]);
  while (region.length < aim) {
    const free = beside().filter((cell) => !owners[cell] && !region.includes(cell));
    if (free.length === 0) break;
    region.push(random.pick(free));
  }
  while (beside().some((cell) => owners[cell]?.length === region.length)) region.pop();
  return region;
}

export const generator: Generator<Fillomino, Areas, FillominoVariables> = {
  size: { rows: 10, columns: 10 },
  conventions: { density: 0.35 },

  draft({ size, random, blank, checkTime }) {
    const owners: Owners = makeGrid(size, () => undefined);
    const waiting = cells(size).toReversed();
    for (let first = waiting.pop(); first !== undefined; first = waiting.pop()) {
      if (owners[first]) continue;
      checkTime();
      const region = regionFrom(size, owners, first, random.pick(AREAS_AIMED_AT), random);
      for (const cell of region) owners[cell] = region;
      if (region.length > 0) continue;
      // Nothing fits this gap, so a region beside it is cut anew.
      const undone = owners[random.pick(neighbours(size)[first])] ?? [];
      for (const cell of undone) owners[cell] = undefined;
      waiting.push(...undone, first);
    }
    return { puzzle: blank(), solution: owners.map((region) => region?.length ?? ".") };
  },
};
