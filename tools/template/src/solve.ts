import type { Variables } from "@gp/genre";
import { cellName, touching } from "@gp/grid";
import { type Model, requireCount, requireEmptyClues, type Shading, shading, shadingPicture } from "@gp/solver";
import type { MyGenre } from "./parse.js";

export interface MyGenreVariables extends Variables {
  readonly shaded: Shading;
}

export function build(model: Model, puzzle: MyGenre): MyGenreVariables {
  const shaded = shading(model, puzzle);
  model.rule("clue-unshaded", () => requireEmptyClues(model, puzzle.grid, shaded));
  model.rule("number", () =>
    model.clues("grid", puzzle.grid, (number, cell) => {
      const place = { name: `the ${number} at ${cellName(puzzle, cell)}`, cells: touching(puzzle)[cell] };
      requireCount(model, place, shaded, number);
    }),
  );
  return { shaded, picture: shadingPicture(shaded) };
}
