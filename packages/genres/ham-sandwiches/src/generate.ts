import type { Generator } from "@gp/genre";
import type { Food, HamSandwiches, HamSandwichesSolution } from "./parse.js";
import type { HamSandwichesVariables } from "./solve.js";

export const generator: Generator<HamSandwiches, HamSandwichesSolution, HamSandwichesVariables> = {
  size: { rows: 7, columns: 7 },
  // With the usual two breads, both ends of a line see the same sandwich.
  conventions: { shown: ["top", "left"], avoided: ["bottom", "right", "grid"] },
  refuse: ({ rows, columns }) =>
    rows !== columns || rows < 3 ? "a Ham Sandwiches needs a square grid, 3×3 or larger" : undefined,
  impliedBy(solution, { columns }) {
    const inFirstRow = (food: Food): number => solution.slice(0, columns).filter((each) => each === food).length;
    return { hams: inFirstRow("H"), breads: inFirstRow("B") };
  },
  draft({ size, sketch, blank, sample }) {
    const breads = sketch.stated?.breads ?? 2;
    const puzzle = blank({ breads, hams: Math.max(1, size.rows - breads - 1) });
    const solution = sample(puzzle);
    return solution && { puzzle, solution };
  },
};
