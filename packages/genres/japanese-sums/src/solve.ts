import type { Variables } from "@gp/genre";
import { type Grid, type Line, lineName, linePlaces, linesFrom } from "@gp/grid";
import { type Choice, choices, type Model, requireEach, requireGivens, requireGroupSums } from "@gp/solver";
import type { JapaneseSums } from "./parse.js";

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
    for (const side of ["left", "top"] as const)
      model.clues(side, puzzle[side], (sums, index) => {
        const place = { name: lineName(side, index), cells: linesFrom(puzzle, side)[index] };
        requireGroupSums(model, along(place.cells), sums, { place, distinctBy: "no-repeat" });
      });
  });
  return { entries, picture: { cells: entries } };
}
