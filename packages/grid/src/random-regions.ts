import { type Cell, makeGrid, type Size } from "./cells.js";
import { connectedGroups } from "./connectivity.js";
import { neighbours } from "./neighbourhoods.js";
import type { Random } from "./random.js";
import { type Regions, regionsFromLabels } from "./regions.js";

/** Grows one region out of each connected group of seed cells, at random, until the grid is full. */
export function growRegions(size: Size, seeds: readonly (readonly Cell[])[], random: Random): Regions {
  const adjacent = neighbours(size);
  const owners = makeGrid<number | null>(size, () => null);
  seeds.forEach((seed, owner) => {
    for (const cell of seed) owners[cell] = owner;
  });
  const frontier = seeds.flat();
  while (frontier.length > 0) {
    const index = random.below(frontier.length);
    const free = adjacent[frontier[index]].filter((cell) => owners[cell] === null);
    if (free.length === 0) {
      frontier.splice(index, 1);
      continue;
    }
    const taken = random.pick(free);
    owners[taken] = owners[frontier[index]];
    frontier.push(taken);
  }
  return regionsFromLabels(size, owners);
}

/** Each way to hand a cell to an adjacent region that leaves its own region in one piece. */
export function handOvers(size: Size, regions: Regions, cell: Cell): Regions[] {
  const rest = connectedGroups(size, (other) => other !== cell && regions[other] === regions[cell]);
  if (regions[cell] !== null && rest.length !== 1) return [];
  const takers = new Set(neighbours(size)[cell].map((other) => regions[other]));
  return [...takers]
    .filter((taker) => taker !== null && taker !== regions[cell])
    .map((taker) => regionsFromLabels(size, regions.with(cell, taker)));
}
