import type { Generator, Shaded } from "@gp/genre";
import { cellCount } from "@gp/grid";
import type { Tapa, TapaVariables } from "@gp/tapa";
import { leavesHalfTurnOnly } from "./motions.js";

export const generator: Generator<Tapa, Shaded, TapaVariables> = {
  size: { rows: 10, columns: 10 },
  refuse: (size) => (cellCount(size) % 2 === 1 ? "an odd number of cells cannot be halved" : undefined),
  refuseSymmetries: (size, symmetries) =>
    symmetries.some(({ name }) => name === "half turn") && leavesHalfTurnOnly(size)
      ? "the halves are a half turn apart, so the cell opposite a clue is shaded; try mirror symmetry"
      : undefined,
  allowClue: (model, { shaded }, cell) => model.forbid(shaded[cell]),

  // Neither half has a 2×2 square, so any solution winds through the whole board.
  draft({ blank, sample }) {
    const puzzle = blank();
    const solution = sample(puzzle);
    return solution && { puzzle, solution };
  },
};
