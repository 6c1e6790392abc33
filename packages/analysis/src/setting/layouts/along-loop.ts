import type { Patch, Puzzle } from "@gp/genre";
import {
  borderEdges,
  type Cell,
  cellsWhere,
  exitsOf,
  follow,
  isOnLoop,
  type Loop,
  makeGrid,
  neighbours,
  type Regions,
  regionCells,
  regionsFromLabels,
  type Size,
  times,
} from "@gp/grid";
import { isUpper } from "../level.js";
import type { Plan } from "./plan.js";

const CUTTINGS_COMPARED = 30;

/** See `Layouts.alongLoop`. */
export function alongLoop<P extends Puzzle, S>(plan: Plan<P, S>, loop: Loop, patch?: Patch): Regions[] {
  const [tour, kept] = [tourOf(plan.size, loop), plan.keptBy(patch)];
  // That the loop visits a region once says least where the region is compact.
  const costOf = (regions: Regions): number =>
    isUpper(plan.order.aim)
      ? borderEdges(plan.size, regions).length
      : regionCells(regions).reduce((sum, { length }) => sum + length ** 2, 0);
  return times(CUTTINGS_COMPARED, () => cutAlong(plan, loop, tour, kept))
    .map((regions) => ({ regions, cost: costOf(regions) }))
    .sort((one, other) => one.cost - other.cost)
    .map(({ regions }) => regions);
}

/** The cells of the loop, in the order in which it passes them. */
function tourOf(size: Size, loop: Loop): Cell[] {
  const tour = [loop.findIndex(isOnLoop)];
  for (;;) {
    const cell = tour[tour.length - 1];
    const next = exitsOf(loop[cell])
      .map((exit) => follow(size, loop, cell, exit))
      .find((other) => other !== tour.at(-2));
    if (next === undefined || tour.includes(next)) return tour;
    tour.push(next);
  }
}

/**
 * Ties each cell off the loop, an anchor, to a cell beside it, and cuts the loop once between each two such cells. Two
 * regions that are `kept` meet where they did.
 */
function cutAlong<P extends Puzzle, S>(plan: Plan<P, S>, loop: Loop, tour: readonly Cell[], kept: Regions): Regions {
  const { size, drawnAt, mappings } = plan;
  const { random } = plan.order;
  const tied = new Map<Cell, Cell>();
  for (const anchor of cellsWhere(loop, (sign) => !isOnLoop(sign))) {
    const beside = random.shuffled(neighbours(size)[anchor]);
    const isWith = (cell: Cell): boolean =>
      drawnAt[cell] === drawnAt[anchor] && (kept[anchor] === null || kept[cell] === kept[anchor]);
    const tie = beside.find(isWith) ?? beside[0];
    for (const mapping of mappings) tied.set(mapping[anchor], mapping[tie]);
  }
  const ties = [...tied]
    .map(([anchor, tie]) => ({ anchor, place: tour.indexOf(tie) }))
    .sort((one, other) => one.place - other.place);
  const owners = makeGrid(size, (cell) => cell);
  ties.forEach(({ anchor, place }, index) => {
    const { anchor: next, place: end } = ties[(index + 1) % ties.length];
    const stretch = times((end - place + tour.length) % tour.length, (steps) => tour[(place + steps) % tour.length]);
    const lastIn = (regions: Regions): number => stretch.findLastIndex((cell) => regions[cell] === regions[anchor]);
    const isSet = drawnAt[anchor] !== null || drawnAt[next] !== null;
    const isKept = kept[anchor] !== null && kept[next] !== null;
    const cut = isSet ? lastIn(drawnAt) : isKept ? lastIn(kept) : random.below(stretch.length);
    for (const mapping of mappings)
      for (const [steps, cell] of stretch.entries()) owners[mapping[cell]] = mapping[steps <= cut ? anchor : next];
  });
  return regionsFromLabels(size, owners);
}
