import { type Drawing, drawEach, textIn } from "@gp/genre/rules";
import type { OverlappingSquares } from "./parse.js";

export const draw = (puzzle: OverlappingSquares): Drawing => ({
  gridLines: "dotted",
  hasThinFrame: true,
  items: drawEach(puzzle.grid, (sum, cell) => textIn(puzzle, cell, sum)),
  legend: { title: "Squares", entries: puzzle.squares.map((side) => ({ kind: "text", text: `${side}` })) },
});
