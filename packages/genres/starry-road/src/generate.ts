import type { Draft, DraftContext, Generator } from "@gp/genre";
import { type Cell, differingCells, type Loop, makeGrid, touching } from "@gp/grid";
import { evenCuttings } from "./cuttings.js";
import type { StarryRoad } from "./parse.js";
import type { StarryRoadVariables } from "./solve.js";
import { coloursCanBalance } from "./totals.js";
import { validate } from "./validate.js";

const SMALLEST_SIDE = 8;

export const generator: Generator<StarryRoad, Loop, StarryRoadVariables> = {
  size: { rows: 9, columns: 9 },
  refuse(size) {
    if (size.rows !== size.columns) return "a star in each row and column needs a square board";
    if (size.rows < SMALLEST_SIDE) return `the smallest board is ${SMALLEST_SIDE}×${SMALLEST_SIDE}`;
    return coloursCanBalance(size) ? undefined : "by parity, the side must be a multiple of 4, or one more than that";
  },

  // The stars and the loop come first, on a board with no regions yet.
  draft({ size, random, blank, sample }) {
    const none = makeGrid(size, () => null);
    const solution = sample(blank({ regions: none }));
    return solution && { puzzle: blank({ regions: evenCuttings(size, solution, random, none)[0] }), solution };
  },

  mend(draft, rival, context) {
    const doubtful = context.random.pick(differingCells(draft.solution, rival));
    return recutAround(draft, doubtful, context).find(({ puzzle }) => [...validate(puzzle, rival)].length > 0);
  },

  ease: (draft, cell, context) => recutAround(draft, cell, context)[0],
};

/** The regions around one cell are cut afresh, and the others keep what has been gained. */
function recutAround(
  { puzzle: { regions }, solution }: Draft<StarryRoad, Loop>,
  cell: Cell,
  { size, random, blank }: DraftContext<StarryRoad, Loop, StarryRoadVariables>,
): Draft<StarryRoad, Loop>[] {
  const loose = new Set(touching(size)[cell].map((other) => regions[other]));
  const kept = regions.map((region) => (loose.has(region) ? null : region));
  return evenCuttings(size, solution, random, kept).map((cutting) => ({
    puzzle: blank({ regions: cutting }),
    solution,
  }));
}
