import { defineRules, type GenreRules, type Symbols, symbolIn, symbolSolution } from "@gp/genre/rules";
import { key } from "./answer.js";
import { draw } from "./draw.js";
import { example } from "./example.js";
import { type Coins, coin, fields } from "./parse.js";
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
export type { Coins };

export const coins: GenreRules<Coins, Symbols<number>> = defineRules<Coins, Symbols<number>>({
  id: "coins",
  name: "Coins",
  rules: {
    coin: "Put one of the listed coins in every cell. Each may be used any number of times, or not at all.",
    total: "A number outside the grid is what the coins in its row or column are worth together.",
    given: "A coin that is given stays where it is.",
  },
  inherent: ["coin"],
  example,
  fields,
  solution: symbolSolution({
    notation: coin,
    palette: (puzzle) => puzzle.coins,
    draw: (value, cell, puzzle) => (puzzle.grid[cell] === value ? [] : symbolIn(puzzle, cell, "coin", value)),
  }),
  key,
  validate,
  draw,
  givens: ({ grid }) => grid,
  cluesOf,
});
