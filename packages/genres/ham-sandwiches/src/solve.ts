import type { Variables } from "@gp/genre";
import { columnsOf, type Grid, type Line, rowsOf } from "@gp/grid";
import { choices, FALSE, type Model, requireAccepted, requireGivens, tuned } from "@gp/solver";
import type { HamSandwiches } from "./parse.js";
import { CONTENTS, type Content, readSandwich, sandwichesOf } from "./sandwich.js";
import { placeBreads } from "./tuning.js";
import { fitWords, sandwichWords, supplyWords } from "./words.js";

export interface HamSandwichesVariables extends Variables {
  readonly contents: Grid<Content>;
}

export function build(model: Model, puzzle: HamSandwiches): HamSandwichesVariables {
  const contents = choices(model, puzzle, CONTENTS);
  const along = (line: Line): Content[] => line.map((cell) => contents[cell]);
  const supply = { H: puzzle.hams, B: puzzle.breads, ".": puzzle.rows - puzzle.hams - puzzle.breads };
  model.rule("given", () => requireGivens(model, puzzle.grid, contents));
  model.rule("set", () => {
    if (puzzle.rows !== puzzle.columns || supply["."] < 0)
      model.instance(
        () => fitWords(puzzle),
        () => model.require(FALSE),
      );
    else
      for (const line of [...rowsOf(puzzle), ...columnsOf(puzzle)])
        model.each(
          CONTENTS,
          (food) => supplyWords(puzzle, contents, line, food, supply[food]),
          (food) =>
            model.count(
              line.map((cell) => contents[cell].is(food)),
              supply[food],
            ),
        );
  });
  model.rule("sandwich", () => {
    for (const clue of sandwichesOf(puzzle)) {
      const line = along(clue.cells);
      model.clue(clue.side, clue.index, () =>
        tuned(
          model,
          () =>
            model.instance(
              () => sandwichWords(contents, clue),
              () => requireAccepted(model, line, readSandwich(clue.hams)),
            ),
          () => placeBreads(model, puzzle, line, clue.hams),
        ),
      );
    }
  });
  return { contents, picture: { cells: contents } };
}
