import {
  type Cell,
  cellsWhere,
  exitsOf,
  follow,
  isOnLoop,
  type Loop,
  makeGrid,
  neighbours,
  type Random,
  type Regions,
  regionCells,
  regionsFromLabels,
  type Size,
  times,
} from "@gp/grid";
import { STAR } from "./parse.js";

const CUTTINGS_COMPARED = 30;

/** Some ways to cut a solution into regions, those whose regions are closest in area first. */
export function evenCuttings(size: Size, loop: Loop, random: Random, kept: Regions): Regions[] {
  const tour = tourOf(size, loop);
  return times(CUTTINGS_COMPARED, () => cutAlong(size, loop, tour, random, kept))
    .map((regions) => ({ regions, spread: regionCells(regions).reduce((sum, { length }) => sum + length ** 2, 0) }))
    .sort((one, other) => one.spread - other.spread)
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
    if (next === undefined || next === tour[0]) return tour;
    tour.push(next);
  }
}

/**
 * Ties each star to a cell beside it, and cuts the loop once between each two such cells. Two regions that are
 * `kept` meet where they did.
 */
function cutAlong(size: Size, loop: Loop, tour: readonly Cell[], random: Random, kept: Regions): Regions {
  const ties = cellsWhere(loop, (sign) => sign === STAR)
    .map((star) => ({
      star,
      place: tour.indexOf(
        random.pick(neighbours(size)[star].filter((cell) => kept[star] === null || kept[cell] === kept[star])),
      ),
    }))
    .sort((one, other) => one.place - other.place);
  const owners = makeGrid(size, (cell) => cell);
  ties.forEach(({ star, place }, index) => {
    const next = ties[(index + 1) % ties.length];
    const gap = (next.place - place + tour.length) % tour.length;
    const stretch = times(gap, (steps) => tour[(place + steps) % tour.length]);
    const isKept = kept[star] !== null && kept[next.star] !== null;
    const cut = isKept ? stretch.findLastIndex((cell) => kept[cell] === kept[star]) : random.below(gap);
    for (const [steps, cell] of stretch.entries()) owners[cell] = steps <= cut ? star : next.star;
  });
  return regionsFromLabels(size, owners);
}
