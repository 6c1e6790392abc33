import type { Generator } from "@gp/genre";
import { differingCells, type Loop, makeGrid, touching } from "@gp/grid";
import { evenCuttings } from "./cuttings.js";
import type { StarryRoad } from "./parse.js";
import { coloursCanBalance, type StarryRoadVariables } from "./solve.js";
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

  // The regions around one doubtful cell are cut afresh, and the others keep what has been gained.
  mend({ puzzle: { regions }, solution }, rival, { size, random, blank }) {
    const doubtful = random.pick(differingCells(solution, rival));
    const loose = new Set(touching(size)[doubtful].map((cell) => regions[cell]));
    const puzzle = evenCuttings(
      size,
      solution,
      random,
      regions.map((region) => (loose.has(region) ? null : region)),
    )
      .map((cutting) => blank({ regions: cutting }))
      .find((each) => [...validate(each, rival)].length > 0);
    return puzzle && { puzzle, solution };
  },
};
