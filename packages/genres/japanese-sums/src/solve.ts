import type { Variables } from "@gp/genre";
import type { Grid } from "@gp/grid";
import { choices, type Model, requireEach, requireGivens } from "@gp/solver";
import { requireSums } from "./groups.js";
import { type Entry, eachClue, linesOf, numbersOf, SIDES } from "./lines.js";
import type { JapaneseSums } from "./parse.js";

export interface JapaneseSumsVariables extends Variables {
  readonly entries: Grid<Entry>;
}

export function build(model: Model, puzzle: JapaneseSums): JapaneseSumsVariables {
  const entries = choices<number | ".">(model, puzzle, [...numbersOf(puzzle), "."]);
  model.rule("given", () => requireGivens(model, puzzle.grid, entries));
  model.rule("no-repeat", () => {
    for (const side of SIDES)
      for (const line of linesOf(puzzle, side, entries)) requireEach(model, line.entries, line.numbers, { max: 1 });
  });
  model.rule("sums", () => eachClue(model, puzzle, entries, (line) => requireSums(model, puzzle, line)));
  return { entries, picture: { cells: entries } };
}
