import type { Variables } from "@gp/genre";
import { columnsOf, type Grid, type Line, linesFrom, rowsOf, SIDES } from "@gp/grid";
import { choices, FALSE, type Model, requireEach, requireGivens } from "@gp/solver";
import type { Food, HamSandwiches } from "./parse.js";
import { type Content, requireSandwich } from "./sandwich.js";

export interface HamSandwichesVariables extends Variables {
  readonly contents: Grid<Content>;
}

export function build(model: Model, puzzle: HamSandwiches): HamSandwichesVariables {
  const contents = choices<Food | ".">(model, puzzle, ["H", "B", "."]);
  const along = (line: Line): Content[] => line.map((cell) => contents[cell]);
  model.rule("given", () => requireGivens(model, puzzle.grid, contents));
  model.rule("set", () => {
    if (puzzle.rows !== puzzle.columns) model.require(FALSE);
    for (const line of [...rowsOf(puzzle), ...columnsOf(puzzle)].map(along)) {
      requireEach(model, line, ["H"], puzzle.hams);
      requireEach(model, line, ["B"], puzzle.breads);
      requireEach(model, line, ["."], line.length - puzzle.hams - puzzle.breads);
    }
  });
  model.rule("sandwich", () => {
    for (const side of SIDES) {
      const lines = linesFrom(puzzle, side);
      model.clues(side, puzzle[side], (hams, index) => requireSandwich(model, puzzle, along(lines[index]), hams));
    }
  });
  // The clues say where the breads lie, and the hams follow.
  for (const content of contents) model.tryFirst(content.is("B"), 1);
  return { contents, picture: { cells: contents } };
}
