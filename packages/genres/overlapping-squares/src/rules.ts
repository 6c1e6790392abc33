import { defineRules, type GenreRules } from "@gp/genre/rules";
import { key } from "./answer.js";
import { draw } from "./draw.js";
import { example } from "./example.js";
import { fields, type OverlappingSquares, type Square, solution } from "./parse.js";
import { cluesOf, validate } from "./validate.js";

export {
  type Clue,
  type GenreRules,
  type Marks,
  type Puzzle,
  PuzzleError,
  type Scene,
  type Sheet,
  type Violation,
} from "@gp/genre/rules";
export type { Cell, Grid, Size } from "@gp/grid";
export type { OverlappingSquares, Square };

export const overlappingSquares: GenreRules<OverlappingSquares, readonly Square[]> = defineRules<
  OverlappingSquares,
  readonly Square[]
>({
  id: "overlapping-squares",
  name: "Overlapping Squares",
  rules: {
    squares: "Draw a square along the grid lines, inside the grid, for each side length in the list.",
    apart: "Two squares may cross or nest, but share no corner and no stretch of outline.",
    "own-corner": "No two squares have the same top-left cell.",
    sum: "A number is the sum of the side lengths of all the squares that hold its cell.",
  },
  inherent: ["squares", "own-corner"],
  example,
  fields,
  maxSide: 60,
  solution,
  key,
  validate,
  cluesOf,
  draw,
});
