import { defineRules, type GenreRules, givensAsMarks } from "@gp/genre/rules";
import { key } from "./answer.js";
import { draw } from "./draw.js";
import { example } from "./example.js";
import { faultOf, fields, type Magnets, type MagnetsSolution } from "./parse.js";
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
export type { Magnets, MagnetsSolution };

export const magnets: GenreRules<Magnets, MagnetsSolution> = defineRules<Magnets, MagnetsSolution>({
  id: "magnets",
  name: "Magnets",
  aliases: ["magnet", "magnete", "magnetplatten"],
  rules: {
    plate: "Put a + and a − in some of the outlined plates, and leave all other cells empty.",
    "like-poles": "Two cells that share an edge never hold the same sign.",
    count: "A number outside the grid counts the + signs, or the − signs, in its row or column.",
    given: "A given sign stays, and a crossed cell stays empty.",
  },
  example,
  fields,
  solution,
  key,
  faultOf,
  validate,
  draw,
  givens: (puzzle) => givensAsMarks(puzzle).map((mark, cell) => (puzzle.regions[cell] === null ? (mark ?? ".") : mark)),
  cluesOf,
});
