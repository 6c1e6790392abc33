import {
  type Cell,
  connectedGroups,
  edgeBetween,
  edgesAround,
  type Grid,
  neighbours,
  regionsFromGroups,
  type Size,
} from "@gp/grid";
import { type Literal, type Model, not, type Search } from "@gp/solver";

/** The regions whose area has no literal. They are rare, so they are measured only once everything is decided. */
export interface UnnamedRegions {
  readonly size: Size;
  readonly unnamed: Grid<Literal>;
  readonly joins: readonly Literal[];
}

function regionsIn(search: Search, { size, unnamed, joins }: UnnamedRegions): Cell[][] {
  return connectedGroups(
    size,
    (cell) => search.isTrue(unnamed[cell]),
    (one, other) => search.isTrue(joins[edgeBetween(size, one, other)]),
  );
}

/** The true literals that make a region just what it is. */
function outlineOf(search: Search, { size, unnamed, joins }: UnnamedRegions, region: readonly Cell[]): Literal[] {
  const around = edgesAround(size);
  const sides = region.flatMap((cell) => around[cell].map((edge) => joins[edge]));
  return [unnamed[region[0]], ...sides.map((join) => (search.isTrue(join) ? join : not(join)))];
}

/** None has one of these areas. */
export function forbidAreas(model: Model, regions: UnnamedRegions, areas: readonly number[]): void {
  model.propagator((search, guard) => ({
    check() {
      const culprit = search.isTrue(guard) && regionsIn(search, regions).find(({ length }) => areas.includes(length));
      if (culprit) search.fail([guard, ...outlineOf(search, regions, culprit)]);
    },
  }));
}

/** The two sides of a border differ in area, so no border runs inside a region either. */
export function forbidEqualNeighbours(model: Model, regions: UnnamedRegions): void {
  const { size, joins } = regions;
  model.propagator((search, guard) => ({
    check() {
      const groups = search.isTrue(guard) ? regionsIn(search, regions) : [];
      if (groups.length === 0) return;
      const owners = regionsFromGroups(size, groups);
      const adjacent = neighbours(size);
      for (const group of groups) {
        for (const cell of group) {
          for (const next of adjacent[cell]) {
            const owner = owners[next];
            if (owner === null || groups[owner].length !== group.length) continue;
            if (search.isTrue(joins[edgeBetween(size, cell, next)])) continue;
            search.fail([guard, ...outlineOf(search, regions, group), ...outlineOf(search, regions, groups[owner])]);
            return;
          }
        }
      }
    },
  }));
}
