import { type Areas, areaSolution, defineRules, type GenreRules } from "@gp/genre/rules";
import { key } from "./answer.js";
import { draw } from "./draw.js";
import { example } from "./example.js";
import { type Fillomino, fields } from "./parse.js";
import { cluesOf, validate } from "./validate.js";

export {
  type Areas,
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
export type { Fillomino };

export const fillomino: GenreRules<Fillomino, Areas> = defineRules<Fillomino, Areas>({
  id: "fillomino",
  name: "Fillomino",
  aliases: ["polyominous", "allied occupation"],
  rules: {
    area: "Cut the grid into regions, and number every cell with the area of its region.",
    "equal-areas": "Two regions with the same area never share an edge.",
    given:
      "A given number is the area of its region. A region may hold several givens, or none: then it may have any area.",
    border: "A given border parts two regions.",
  },
  // A solution is its numbers, and the regions can be read from them only by these two rules.
  inherent: ["area", "equal-areas"],
  example,
  fields,
  solution: areaSolution(
    (puzzle) => puzzle.grid,
    (puzzle) => puzzle.borders,
  ),
  key,
  validate,
  draw,
  givens: ({ grid }) => grid,
  cluesOf,
});
