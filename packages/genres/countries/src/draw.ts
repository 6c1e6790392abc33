import { type Drawing, drawEach, drawOutside, textIn } from "@gp/genre/rules";
import { SIDES } from "@gp/grid";
import type { Countries } from "./parse.js";

export const draw = (puzzle: Countries): Drawing => ({
  gridLines: "dotted",
  items: [
    ...drawEach(puzzle.grid, (letter, cell) => textIn(puzzle, cell, letter)),
    ...SIDES.flatMap((side) => drawOutside(puzzle, side, puzzle[side])),
  ],
});
