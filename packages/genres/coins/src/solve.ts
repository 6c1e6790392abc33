import type { Variables } from "@gp/genre";
import { type Grid, lineName, linesFrom } from "@gp/grid";
import { type Choice, choices, type Model, requireGivens, requireTotal } from "@gp/solver";
import type { Coins } from "./parse.js";

export interface CoinsVariables extends Variables {
  readonly values: Grid<Choice<number>>;
}

export function build(model: Model, puzzle: Coins): CoinsVariables {
  const values = choices(model, puzzle, puzzle.coins);
  model.rule("given", () => requireGivens(model, puzzle.grid, values));
  model.rule("total", () => {
    for (const side of ["left", "top"] as const) {
      model.clues(side, puzzle[side], (total, index) => {
        const cells = linesFrom(puzzle, side)[index];
        const terms = cells.map((cell) => values[cell]);
        requireTotal(model, terms, total, { name: lineName(side, index), cells, term: "coin" });
      });
    }
  });
  return { values, picture: { cells: values } };
}
