import { defineRules, type GenreRules } from "@gp/genre/rules";
import { key } from "./answer.js";
import { draw } from "./draw.js";
import { example } from "./example.js";
import { fields, type Pills, type PillsSolution } from "./parse.js";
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
export type { Pills, PillsSolution };

export const pills: GenreRules<Pills, PillsSolution> = defineRules<Pills, PillsSolution>({
  id: "pills",
  name: "Pills",
  aliases: ["pillen"],
  rules: {
    pills: "Place each listed pill once, across or down, at the length shown. Pills may touch, but not overlap.",
    value: "A pill holds as many dots as its value.",
    "line-sum": "A number outside the grid counts the dots of its row or column that lie inside pills.",
  },
  inherent: ["pills", "value"],
  example,
  fields,
  solution,
  key,
  validate,
  cluesOf,
  draw,
});
