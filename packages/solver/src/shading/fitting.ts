import type { Literal } from "@gp/engine";
import type { Cell, Grid, Place } from "@gp/grid";
import type { Model } from "../model.js";
import type { Shading } from "./shading.js";
import { CommonToWays, waysToFit } from "./ways-to-fit.js";

/** The fuller a place, the sooner a guess in it has consequences. */
const WHEN_FULL = 10;
const MOST_SPARE_CLUSTERS = 4;
const MOST_CELLS_PER_MARK = 12;

/**
 * Where a place has few ways left to hold `count` marks with none `near` another, has hints say what those have in
 * common, in the place and round it. State it under the rules of the count and of keeping apart, from which it follows.
 */
export function teachWaysToFit(
  model: Model,
  place: Place,
  marked: Shading,
  count: number,
  near: Grid<readonly Cell[]>,
): void {
  model.pattern(() => model.teaching.shading.packApart(model, { place, marked, count, near }));
}

/** As `teachWaysToFit`, and the search gets the ways too. Where they are many, it gets `countInClusters`. */
export function fitApart(
  model: Model,
  place: Place,
  marked: Shading,
  count: number,
  near: Grid<readonly Cell[]>,
): void {
  teachWaysToFit(model, place, marked, count, near);
  model.shortcut(() => {
    const open = place.cells.filter((cell) => !model.rulesOut(marked[cell]));
    for (const cell of open) model.tryFirst(marked[cell], (WHEN_FULL * count) / open.length);
    const ways = count > 1 && model.isUnconditional && waysToFit(open, count, marked, near);
    if (ways) model.propagator((search) => new CommonToWays(search, ways));
    else countInClusters(model, place, marked, count, near);
  });
}

/** For search, where a place holds `count` marks with none `near` another: counts clusters of cells that hold one each. */
export function countInClusters(
  model: Model,
  { cells }: Place,
  marked: Shading,
  count: number,
  near: Grid<readonly Cell[]>,
): void {
  if (count < 2) return;
  const open = cells.filter((cell) => !model.rulesOut(marked[cell]));
  if (open.length > MOST_CELLS_PER_MARK * count) return;
  const clusters = clustersOf(open, near);
  if (clusters.length > count + MOST_SPARE_CLUSTERS) return;
  const isUsed = (cluster: readonly Cell[]): Literal => model.or(cluster.map((cell) => marked[cell]));
  model.count(clusters.map(isUsed), count);
}

/** Parts the cells, greedily, into few sets in which each is near every other. */
function clustersOf(cells: readonly Cell[], near: Grid<readonly Cell[]>): Cell[][] {
  const left = new Set(cells);
  const clusters: Cell[][] = [];
  for (const first of left) {
    const partners = near[first].filter((cell) => cell > first && left.has(cell));
    let largest = [first];
    for (const second of partners) {
      const cluster = [first, second];
      for (const cell of partners) if (cluster.every((other) => near[other].includes(cell))) cluster.push(cell);
      if (cluster.length > largest.length) largest = cluster;
    }
    for (const cell of largest) left.delete(cell);
    clusters.push(largest);
  }
  return clusters;
}
