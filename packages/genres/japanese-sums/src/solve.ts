import type { Variables } from "@gp/genre";
import { type Grid, type Line, lineName, linePlaces } from "@gp/grid";
import { type Choice, choices, type Model, requireEach, requireGivens, requireGroupSums } from "@gp/solver";
import type { JapaneseSums } from "./parse.js";
import { cluedLines } from "./tuning.js";

export interface JapaneseSumsVariables extends Variables {
  readonly entries: Grid<Choice<number | ".">>;
}

export function build(model: Model, puzzle: JapaneseSums): JapaneseSumsVariables {
  const numbers = puzzle.numbers.toSorted((one, other) => other - one);
  const entries = choices<number | ".">(model, puzzle, [...numbers, "."]);
  const along = (cells: Line) => cells.map((cell) => entries[cell]);
  model.rule("given", () => requireGivens(model, puzzle.grid, entries));
  model.rule("no-repeat", () => {
    for (const line of linePlaces(puzzle)) requireEach(model, along(line.cells), numbers, { max: 1 }, line);
  });
  model.rule("sums", () => {
    for (const { side, index, cells, sums } of cluedLines(model, puzzle)) {
      const place = { name: lineName(side, index), cells };
      model.clue(side, index, () => requireGroupSums(model, along(cells), sums, { place, distinctBy: "no-repeat" }));
    }
  });
  return { entries, picture: { cells: entries } };
}
