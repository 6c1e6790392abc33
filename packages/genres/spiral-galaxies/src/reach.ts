import { type Cell, cellCount, neighbours } from "@gp/grid";
import type { Model } from "@gp/solver";
import { across, cellsUnder } from "./circles.js";
import type { SpiralGalaxies } from "./parse.js";

const NOBODY = -1;

interface Reaches {
  /** For each circle, the cells under it. */
  readonly touched: readonly (readonly Cell[])[];
  /** For each circle, the cells that it could hold: those under it first, and each beside the one across from it. */
  readonly reaches: readonly (readonly Cell[])[];
  /** For each cell, the circle that must hold it, where that is plain. */
  readonly settled: readonly number[];
}

/**
 * Floods out from each circle, two opposite cells at a time, around the cells that others must hold. Where the model
 * need not show its reasons, a cell that only one circle reaches is then settled, which stops others sooner.
 */
export function findReaches(model: Model, puzzle: SpiralGalaxies): Reaches {
  const adjacent = neighbours(puzzle);
  const perCell = (value: number): number[] => new Array<number>(cellCount(puzzle)).fill(value);
  const settled = perCell(NOBODY);
  const claims = perCell(0);
  const floodedAt = perCell(0);
  let clock = 0;
  const touched = puzzle.galaxies.map((circle) => cellsUnder(puzzle, circle));
  touched.forEach((cells, owner) => {
    for (const cell of cells) settled[cell] = owner;
  });
  const isOpenTo = (owner: number, cell: Cell): boolean => settled[cell] === NOBODY || settled[cell] === owner;

  function flood(owner: number): Cell[] {
    const reach = touched[owner].slice();
    const stride = reach.length;
    clock++;
    for (const cell of reach) floodedAt[cell] = clock;
    for (let next = 0; next < reach.length; next += next < stride ? 1 : 2) {
      for (const cell of adjacent[reach[next]]) {
        if (floodedAt[cell] === clock || !isOpenTo(owner, cell)) continue;
        const image = across(puzzle, puzzle.galaxies[owner], cell);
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
  return { touched, reaches, settled };
}
