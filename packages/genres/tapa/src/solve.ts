import type { Variables } from "@gp/genre";
import { cellName, ring } from "@gp/grid";
import {
  forbidBlocks,
  type Model,
  requireConnected,
  requireEmptyClues,
  requireOneWay,
  type Shading,
  shading,
  shadingPicture,
} from "@gp/solver";
import type { Tapa } from "./parse.js";
import { ringPatterns } from "./rings.js";

export interface TapaVariables extends Variables {
  readonly shaded: Shading;
}

export function build(model: Model, puzzle: Tapa): TapaVariables {
  const shaded = shading(model, puzzle);
  model.rule("clue-unshaded", () => requireEmptyClues(model, puzzle.grid, shaded));
  model.rule("clue", () =>
    model.clues("grid", puzzle.grid, (clue, cell) =>
      requireOneWay(model, puzzle, shaded, {
        name: () => `the ${clue} at ${cellName(puzzle, cell)}`,
        cells: ring(puzzle, cell),
        patterns: ringPatterns(clue),
      }),
    ),
  );
  model.rule("no-2x2", () => forbidBlocks(model, puzzle, shaded));
  model.rule("connected", () => requireConnected(model, puzzle, shaded));
  return { shaded, picture: shadingPicture(shaded) };
}
