import { type Drawing, drawEach, graphemes, textIn } from "@gp/genre/rules";
import type { Crisscross } from "./parse.js";

export const draw = (puzzle: Crisscross): Drawing => ({
  gridLines: "solid",
  items: drawEach(puzzle.grid, (entry, cell) =>
    entry === "#" ? { kind: "fill", cell, tone: "void" } : textIn(puzzle, cell, entry),
  ),
  legend: {
    title: "Words",
    entries: puzzle.words
      .toSorted()
      .sort((one, other) => graphemes(one).length - graphemes(other).length)
      .map((text) => ({ kind: "text", text })),
  },
});
