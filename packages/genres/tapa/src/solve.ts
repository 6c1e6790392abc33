import type { Variables } from "@gp/genre";
import { ring } from "@gp/grid";
import {
  FALSE,
  forbidBlocks,
  type Model,
  not,
  requireConnected,
  requirePattern,
  type Shading,
  shading,
  shadingPicture,
} from "@gp/solver";
import type { Tapa } from "./parse.js";
import { ringPatterns } from "./patterns.js";

export interface TapaVariables extends Variables {
  readonly shaded: Shading;
}

export function build(model: Model, puzzle: Tapa): TapaVariables {
  const shaded = shading(model, puzzle);
  model.rule("clue-unshaded", () => model.clues("grid", puzzle.grid, (_, cell) => model.forbid(shaded[cell])));
  model.rule("clue", () =>
    model.clues("grid", puzzle.grid, (clue, cell) => {
      const around = ring(puzzle, cell).map((other) => (other === undefined ? FALSE : shaded[other]));
      requirePattern(model, around, ringPatterns(clue));
      // A guess beside a clue has consequences soonest.
      for (const literal of around) model.engine.prefer(not(literal), 0.5);
    }),
  );
  model.rule("no-2x2", () => forbidBlocks(model, puzzle, shaded));
  model.rule("connected", () => requireConnected(model, puzzle, shaded));
  return { shaded, picture: shadingPicture(shaded) };
}
