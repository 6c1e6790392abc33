import { type Drawing, drawEach, symbolIn, textIn } from "@gp/genre/rules";
import type { BalanceLoop } from "./parse.js";

export const draw = (puzzle: BalanceLoop): Drawing => ({
  gridLines: "dotted",
  items: drawEach(puzzle.grid, ({ colour, sum }, cell) =>
    colour
      ? symbolIn(puzzle, cell, colour === "W" ? "white-square" : "black-circle", sum ?? undefined)
      : textIn(puzzle, cell, `${sum}`),
  ),
});
