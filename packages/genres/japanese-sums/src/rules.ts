import { defineRules, type GenreRules, givensAsMarks, type Symbols, symbolSolution, textIn } from "@gp/genre/rules";
import { key } from "./answer.js";
import { draw } from "./draw.js";
import { example } from "./example.js";
import { cross, fields, type JapaneseSums, number } from "./parse.js";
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
export type { Sums } from "./parse.js";
export type { JapaneseSums };

export const japaneseSums: GenreRules<JapaneseSums, Symbols<number>> = defineRules<JapaneseSums, Symbols<number>>({
  id: "japanese-sums",
  name: "Japanese Sums",
  aliases: ["japanese sum", "japanische summen"],
  rules: {
    listed: "Write numbers from the list in some of the cells, and leave the others empty.",
    "no-repeat": "No number is repeated in a row or a column.",
    sums: "Empty cells cut a line into groups of numbers. Clues outside the grid give the sums of all the line's groups, in order. A ? is one group with any sum but 0, and a dash means no numbers at all.",
    given: "A given number stays, and a crossed cell stays empty.",
  },
  inherent: ["listed"],
  example,
  fields,
  maxSide: 50,
  solution: symbolSolution({
    notation: number,
    blanks: cross,
    palette: (puzzle) => [...puzzle.numbers, "."],
    draw: (mark, cell, puzzle) => (puzzle.grid[cell] === mark ? [] : textIn(puzzle, cell, mark)),
  }),
  key,
  validate,
  draw,
  givens: givensAsMarks,
  cluesOf,
});
