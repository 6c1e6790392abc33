import { type Drawing, drawEach, textIn } from "@gp/genre/rules";
import type { MyGenre } from "./parse.js";

export const draw = (puzzle: MyGenre): Drawing => ({
  gridLines: "solid",
  items: drawEach(puzzle.grid, (number, cell) => textIn(puzzle, cell, number)),
});
