import { type Drawing, drawEach, type SceneItem, symbolIn } from "@gp/genre/rules";
import type { Cell, Size } from "@gp/grid";
import type { NoSetInARow, Shape } from "./parse.js";

const SYMBOLS = { A: "triangle", B: "white-square", C: "white-circle" } as const;

export const drawShape = (size: Size, cell: Cell, shape: Shape): SceneItem => symbolIn(size, cell, SYMBOLS[shape]);

export const draw = (puzzle: NoSetInARow): Drawing => ({
  gridLines: "solid",
  items: drawEach(puzzle.grid, (shape, cell) => drawShape(puzzle, cell, shape)),
});
