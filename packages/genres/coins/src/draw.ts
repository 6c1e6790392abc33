import { type Drawing, drawEach, drawOutside, symbolIn } from "@gp/genre/rules";
import type { Coins } from "./parse.js";

export const draw = (puzzle: Coins): Drawing => ({
  gridLines: "solid",
  items: [
    ...drawOutside(puzzle, "top", puzzle.top),
    ...drawOutside(puzzle, "left", puzzle.left),
    ...drawEach(puzzle.grid, (value, cell) => symbolIn(puzzle, cell, "coin", value)),
  ],
  legend: {
    title: "Coins",
    entries: puzzle.coins.map((value) => ({ kind: "symbol", symbol: "coin", label: `${value}` })),
  },
});
