import type { Generator } from "@gp/genre";
import type { NoSetInARow, NoSetInARowSolution } from "./parse.js";
import type { NoSetInARowVariables } from "./solve.js";

export const generator: Generator<NoSetInARow, NoSetInARowSolution, NoSetInARowVariables> = {
  size: { rows: 8, columns: 8 },
  conventions: { density: 0.25 },
  draft({ blank, sample }) {
    const puzzle = blank();
    const solution = sample(puzzle);
    return solution && { puzzle, solution };
  },
};
