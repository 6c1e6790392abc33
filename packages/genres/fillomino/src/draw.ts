import { type Drawing, drawEach, textIn } from "@gp/genre/rules";
import type { Fillomino } from "./parse.js";

export const draw = (puzzle: Fillomino): Drawing => ({
  gridLines: "dotted",
  items: [
    ...drawEach(puzzle.grid, (given, cell) => textIn(puzzle, cell, given)),
    ...drawEach(puzzle.borders ?? [], (edge) => ({ kind: "border", edge })),
  ],
});
