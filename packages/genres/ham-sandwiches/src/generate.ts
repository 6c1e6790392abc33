import type { Generator } from "@gp/genre";
import type { HamSandwiches, HamSandwichesSolution } from "./parse.js";
import type { HamSandwichesVariables } from "./solve.js";

/** From this side on, a line has room for a third bread, which makes its two ends see different sandwiches. */
const SIDE_FOR_THREE_BREADS = 7;

export const generator: Generator<HamSandwiches, HamSandwichesSolution, HamSandwichesVariables> = {
  size: { rows: 7, columns: 7 },
  refuse: ({ rows, columns }) =>
    rows !== columns || rows < 3 ? "a Ham Sandwiches needs a square grid, 3×3 or larger" : undefined,
  draft({ size, random, blank, sample }) {
    const breads = size.rows >= SIDE_FOR_THREE_BREADS && random.chance(0.5) ? 3 : 2;
    const puzzle = blank({ breads, hams: Math.max(1, size.rows - breads - 1) });
    const solution = sample(puzzle);
    return solution && { puzzle, solution };
  },
};
