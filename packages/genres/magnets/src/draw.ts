import { type Drawing, drawEach, drawOutside, drawRegions, type SceneItem, symbolIn } from "@gp/genre/rules";
import type { Cell, Size } from "@gp/grid";
import type { Magnets, Pole } from "./parse.js";

const SYMBOLS = { "+": "plus", "-": "minus", x: "cross" } as const;

export const drawSign = (size: Size, cell: Cell, sign: Pole | "x"): SceneItem => symbolIn(size, cell, SYMBOLS[sign]);

export const draw = (puzzle: Magnets): Drawing => ({
  gridLines: "none",
  items: [
    ...drawRegions(puzzle, puzzle.regions),
    ...drawEach(puzzle.grid, (sign, cell) => drawSign(puzzle, cell, sign)),
    // Each sign in the corner heads the row and the column of numbers that count it.
    { kind: "symbol", at: { row: -2, column: -2 }, symbol: "plus" },
    { kind: "symbol", at: { row: -1, column: -1 }, symbol: "minus" },
    ...drawOutside(puzzle, "top", puzzle.topPlus, 2),
    ...drawOutside(puzzle, "top", puzzle.topMinus),
    ...drawOutside(puzzle, "left", puzzle.leftPlus, 2),
    ...drawOutside(puzzle, "left", puzzle.leftMinus),
  ],
});
