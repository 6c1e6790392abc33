import { type Literal, not, type Search } from "@gp/engine";
import {
  type Board,
  type Cell,
  connectedGroups,
  edgeBetween,
  edgesAround,
  type Grid,
  neighbours,
  regionsFromGroups,
} from "@gp/grid";
import type { Model } from "../model.js";

/** The regions whose area has no literal. They are rare, so they are measured only once everything is decided. */
export interface UnnamedRegions {
  readonly board: Board;
  readonly unnamed: Grid<Literal>;
  readonly joins: readonly Literal[];
}

function regionsIn(search: Search, { board, unnamed, joins }: UnnamedRegions): Cell[][] {
  return connectedGroups(
    board,
    (cell) => search.isTrue(unnamed[cell]),
    (one, other) => search.isTrue(joins[edgeBetween(board, one, other)]),
  );
}

/** The true literals that make a region just what it is. */
function outlineOf(search: Search, { board, unnamed, joins }: UnnamedRegions, region: readonly Cell[]): Literal[] {
  const around = edgesAround(board);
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
export function forbidEqualUnnamed(model: Model, regions: UnnamedRegions): void {
  model.propagator((search, guard) => ({
    check() {
      const groups = search.isTrue(guard) ? regionsIn(search, regions) : [];
      if (groups.length === 0) return;
      const { board, joins } = regions;
      const owners = regionsFromGroups(board, groups);
      const adjacent = neighbours(board);
      for (const group of groups) {
        for (const cell of group) {
          for (const next of adjacent[cell]) {
            const owner = owners[next];
            if (owner === null || groups[owner].length !== group.length) continue;
            if (search.isTrue(joins[edgeBetween(board, cell, next)])) continue;
            search.fail([guard, ...outlineOf(search, regions, group), ...outlineOf(search, regions, groups[owner])]);
            return;
          }
        }
      }
    },
  }));
}
