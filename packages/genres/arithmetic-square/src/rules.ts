import { defineRules, type GenreRules, type Symbols, symbolSolution, textIn } from "@gp/genre/rules";
import { cells } from "@gp/grid";
import { key } from "./answer.js";
import { draw } from "./draw.js";
import { example } from "./example.js";
import { fields } from "./parse.js";
import { number } from "./read-square.js";
import type { ArithmeticSquare } from "./square.js";
import { cluesOf, validate } from "./validate.js";

export {
  type Clue,
  type GenreRules,
  type Marks,
  type Puzzle,
  PuzzleError,
  type Scene,
  type Sheet,
  type Symbols,
  type Violation,
} from "@gp/genre/rules";
export type { Cell, Grid, Size } from "@gp/grid";
export type { ArithmeticSquare };

export const arithmeticSquare: GenreRules<ArithmeticSquare, Symbols<number>> = defineRules<
  ArithmeticSquare,
  Symbols<number>
>({
  id: "arithmetic-square",
  name: "Arithmetic Square",
  aliases: ["rechengitter"],
  rules: {
    "each-once": "Fill the cells with the numbers from 1 to the number of cells, using each once.",
    equation:
      "Every row and column must be true when worked out from left to right or from top to bottom, with no operator going before another. Results may be negative or fractions, on the way too.",
    given: "A given number stays where it is.",
  },
  example,
  fields,
  maxSide: 20,
  solution: symbolSolution({
    notation: number,
    palette: (puzzle) => cells(puzzle).map((cell) => cell + 1),
    draw: (entry, cell, puzzle) => (puzzle.grid.givens[cell] === entry ? [] : textIn(puzzle, cell, entry)),
  }),
  key,
  validate,
  draw,
  givens: ({ grid }) => grid.givens,
  cluesOf,
});
