import { defineRules, type GenreRules } from "@gp/genre/rules";
import { key } from "./answer.js";
import { draw } from "./draw.js";
import { example } from "./example.js";
import { fields, type NoSetInARow, type NoSetInARowSolution } from "./parse.js";
import { solution } from "./solution.js";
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
export type { NoSetInARow, NoSetInARowSolution };

export const noSetInARow: GenreRules<NoSetInARow, NoSetInARowSolution> = defineRules<NoSetInARow, NoSetInARowSolution>({
  id: "no-set-in-a-row",
  name: "No Set in a Row",
  aliases: ["no set"],
  rules: {
    filled: "Put a triangle, a square or a circle in every cell.",
    "all-same": "Three cells in a row, across, down or along any diagonal, never all hold the same shape.",
    "all-different": "Three cells in a row, across, down or along any diagonal, never hold three different shapes.",
    given: "A given shape stays.",
  },
  inherent: ["filled"],
  example,
  fields,
  solution,
  key,
  validate,
  draw,
  givens: ({ grid }) => grid,
  cluesOf,
});
