import { type Generator, requireRoomForClues, type Shaded } from "@gp/genre";
import { cellCount, touching } from "@gp/grid";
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
      touching(size).forEach((around, cell) => {
        model.requireAny([shaded[cell], ...around.map((other) => shaded[other])]);
      });
      requireRoomForClues(model, size, shaded, orbitOf);
    });
    return solution && { puzzle, solution };
  },
};
