import { type Drawing, drawEach, symbolIn } from "@gp/genre/rules";
import type { Masyu } from "./parse.js";

export const draw = (puzzle: Masyu): Drawing => ({
  gridLines: "dotted",
  items: drawEach(puzzle.grid, (circle, cell) =>
    symbolIn(puzzle, cell, circle === "W" ? "white-circle" : "black-circle"),
  ),
});
