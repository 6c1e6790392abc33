import type { Generator, Shaded } from "@gp/genre";
import {
  cellCount,
  connectedGroups,
  makeGrid,
  orientations,
  placementsOf,
  type Size,
  shapeOf,
  times,
  touching,
} from "@gp/grid";
import type { Battleships } from "./parse.js";
import { shapeOfShip, shipOfShape } from "./ships.js";
import type { BattleshipsVariables } from "./solve.js";

const MOST_SHARE_OCCUPIED = 0.29;

/** The largest fleet of the usual kind that leaves enough sea: one longest ship, two of the next length, and so on. */
function fleetFor(size: Size): number[] {
  const fleetUpTo = (longest: number): number[] =>
    times(longest, (rank) => times(rank + 1, () => longest - rank)).flat();
  const fits = (fleet: number[]): boolean =>
    fleet.reduce((pieces, length) => pieces + length) <= MOST_SHARE_OCCUPIED * cellCount(size);
  let longest = 1;
  while (fits(fleetUpTo(longest + 1))) longest++;
  return fleetUpTo(longest);
}

export const generator: Generator<Battleships, Shaded, BattleshipsVariables> = {
  size: { rows: 10, columns: 10 },
  conventions: { shown: ["top", "left"] },
  impliedBy: (solution, size) => ({
    fleet: connectedGroups(size, (cell) => solution[cell])
      .sort((one, other) => other.length - one.length)
      .map((cells) => shipOfShape(shapeOf(size, cells))),
  }),

  draft({ size, random, blank, checkTime }) {
    const puzzle = blank({ fleet: fleetFor(size) });
    const solution = makeGrid(size, () => false);
    const isFree = makeGrid(size, () => true);
    for (const ship of puzzle.fleet) {
      checkTime();
      const berths = orientations(shapeOfShip(ship), puzzle).flatMap((shape) =>
        placementsOf(size, shape, (cell) => isFree[cell]),
      );
      if (berths.length === 0) return undefined;
      for (const cell of random.pick(berths)) {
        solution[cell] = true;
        for (const near of [cell, ...touching(size)[cell]]) isFree[near] = false;
      }
    }
    return { puzzle, solution };
  },
};
