import { type Drawing, drawEach } from "@gp/genre/rules";
import type { Tapa } from "./parse.js";

export const draw = (puzzle: Tapa): Drawing => ({
  gridLines: "solid",
  items: drawEach(puzzle.grid, (clue, cell) => ({ kind: "cluster", cell, texts: clue.map(String) })),
});
