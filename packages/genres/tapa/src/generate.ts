import type { Generator, Shaded } from "@gp/genre";
import { cellCount, makeGrid, touching } from "@gp/grid";
import { not } from "@gp/solver";
import type { Tapa } from "./parse.js";
import type { TapaVariables } from "./solve.js";

const SHARE_SHADED = 0.5;

export const generator: Generator<Tapa, Shaded, TapaVariables> = {
  size: { rows: 10, columns: 10 },
  conventions: { density: 0.16 },

  allowClue: (model, { shaded }, cell) => model.forbid(shaded[cell]),

  draft({ size, blank, sample, orbitOf }) {
    const puzzle = blank();
    const solution = sample(puzzle, (model, { shaded }) => {
      model.count(shaded, { min: SHARE_SHADED * cellCount(size) });
      // The wall comes near every cell, so that no corner of the board is dead.
      // Under a symmetry, few cells can be clues by chance, so every cell is given one near it.
      const canBeClue = makeGrid(size, (cell) => model.and(orbitOf(cell).map((image) => not(shaded[image]))));
      touching(size).forEach((around, cell) => {
        model.requireAny([shaded[cell], ...around.map((other) => shaded[other])]);
        if (orbitOf(cell).length > 1) model.requireAny([cell, ...around].map((other) => canBeClue[other]));
      });
    });
    return solution && { puzzle, solution };
  },
};
