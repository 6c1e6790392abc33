import { defineRules, type GenreRules, givensAsMarks } from "@gp/genre/rules";
import { key } from "./answer.js";
import { draw } from "./draw.js";
import { example } from "./example.js";
import { faultOf, fields, type HamSandwiches, type HamSandwichesSolution } from "./parse.js";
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
export type { HamSandwiches, HamSandwichesSolution };

export const hamSandwiches: GenreRules<HamSandwiches, HamSandwichesSolution> = defineRules<
  HamSandwiches,
  HamSandwichesSolution
>({
  id: "ham-sandwiches",
  name: "Ham Sandwiches",
  aliases: ["ham sandwich", "hamusando"],
  rules: {
    set: "Put the stated numbers of hams and breads in every row and column of the square grid, at most one in a cell.",
    sandwich: "A number outside the grid counts the hams between the first two breads seen from there.",
    given: "A given ham or bread stays, and a crossed cell stays empty.",
  },
  maxSide: 100,
  example,
  fields,
  solution,
  key,
  faultOf,
  validate,
  draw,
  givens: givensAsMarks,
  cluesOf,
});
