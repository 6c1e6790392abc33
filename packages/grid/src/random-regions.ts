import { type Cell, makeGrid, pointOf, type Size } from "./cells.js";
import { connectedGroups } from "./connectivity.js";
import { cells } from "./lines.js";
import { neighbours } from "./neighbourhoods.js";
import type { Random } from "./random.js";
import { type Regions, regionGraph, regionsFromLabels } from "./regions.js";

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

/** Cuts the grid into rectangles at random, none of more than `mostCells` cells. */
export function randomRectangles(size: Size, mostCells: number, random: Random): Regions {
  const labels = makeGrid(size, () => 0);
  const cut = (top: number, left: number, rows: number, columns: number): void => {
    const isAcross = random.below(rows + columns) < rows;
    const length = isAcross ? rows : columns;
    if (rows * columns <= 2 || (rows * columns <= mostCells && random.chance(0.6))) {
      for (const cell of cells({ rows, columns })) {
        const { row, column } = pointOf({ rows, columns }, cell);
        labels[(top + row) * size.columns + left + column] = top * size.columns + left;
      }
    } else if (length < 2) cut(top, left, rows, columns);
    else {
      const part = length < 4 ? 1 + random.below(length - 1) : 2 + random.below(length - 3);
      cut(top, left, isAcross ? part : rows, isAcross ? columns : part);
      if (isAcross) cut(top + part, left, rows - part, columns);
      else cut(top, left + part, rows, columns - part);
    }
  };
  cut(0, 0, size.rows, size.columns);
  return regionsFromLabels(size, labels);
}

/** Merges the regions into ones of `count` each, all connected, if it chances on a way. */
export function mergeRegions(size: Size, regions: Regions, count: number, random: Random): Regions | undefined {
  const adjacent = regionGraph(size, regions).map((borders) => [...borders.keys()]);
  const owners = new Map<number | null, number>();
  const freeBeside = (group: readonly number[]): number[] =>
    group.flatMap((region) => adjacent[region]).filter((region) => !owners.has(region));
  // Those with the fewest choices go first, so that few are left stranded.
  const tightest = (among: readonly number[]): number | undefined =>
    random.shuffled(among).sort((one, other) => freeBeside([one]).length - freeBeside([other]).length)[0];
  while (owners.size < adjacent.length) {
    const group: number[] = [];
    while (group.length < count) {
      const next = tightest(
        group.length > 0 ? freeBeside(group) : [...adjacent.keys()].filter((each) => !owners.has(each)),
      );
      if (next === undefined) return undefined;
      group.push(next);
      owners.set(next, group[0]);
    }
  }
  return regionsFromLabels(
    size,
    regions.map((region) => owners.get(region) ?? null),
  );
}
