import { type Board, type Cell, neighbours } from "@gp/grid";
import type { Model } from "../model.js";
import { type Mirror, NOBODY, type Seeds } from "./seeded.js";

interface Reaches {
  /** For each seed, the cells that it could hold: its own first, and then in pairs, each with its image. */
  readonly reaches: readonly (readonly Cell[])[];
  /** For each cell, the seed that must hold it, where that is plain. */
  readonly settled: readonly number[];
}

/**
 * Floods out from each seed, a cell and its image at a time, around the cells that others must hold. Where the model
 * need not show its reasons, a cell that only one seed reaches is then settled, which stops others sooner.
 */
export function findReaches(
  model: Model,
  board: Board,
  { cells: touched }: Seeds,
  { imageOf }: Mirror,
  seedAt: readonly number[],
): Reaches {
  const adjacent = neighbours(board);
  const settled = seedAt.slice();
  const claims = new Array<number>(settled.length).fill(0);
  const floodedAt = claims.slice();
  let clock = 0;
  const isOpenTo = (owner: number, cell: Cell): boolean => settled[cell] === NOBODY || settled[cell] === owner;

  function flood(owner: number): Cell[] {
    const reach = touched[owner].slice();
    const stride = reach.length;
    clock++;
    for (const cell of reach) floodedAt[cell] = clock;
    for (let next = 0; next < reach.length; next += next < stride ? 1 : 2) {
      for (const cell of adjacent[reach[next]]) {
        if (floodedAt[cell] === clock || !isOpenTo(owner, cell)) continue;
        const image = imageOf(owner, cell);
        if (image === undefined || !isOpenTo(owner, image)) continue;
        floodedAt[cell] = floodedAt[image] = clock;
        reach.push(cell, image);
      }
    }
    for (const cell of reach) claims[cell]++;
    model.spend(reach.length);
    return reach;
  }

  const reaches = touched.map((_, owner) => flood(owner));
  for (let changed = model.foldsClues; changed; ) {
    changed = false;
    for (let owner = 0; owner < reaches.length; owner++) {
      const first = touched[owner].length;
      let reach = reaches[owner];
      model.spend(reach.length);
      if (reach.some((cell, place) => place >= first && !isOpenTo(owner, cell))) {
        for (const cell of reach) claims[cell]--;
        reach = reaches[owner] = flood(owner);
        changed = true;
      }
      for (let place = first; place < reach.length; place += 2) {
        if (settled[reach[place]] === owner || (claims[reach[place]] > 1 && claims[reach[place + 1]] > 1)) continue;
        settled[reach[place]] = settled[reach[place + 1]] = owner;
        changed = true;
      }
    }
  }
  return { reaches, settled };
}
