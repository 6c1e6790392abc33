import { defineRules, type GenreRules, partitionSolution, regionLetterKey } from "@gp/genre/rules";
import type { Regions } from "@gp/grid";
import { draw } from "./draw.js";
import { example } from "./example.js";
import { type Countries, fields } from "./parse.js";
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
export type { Cell, Grid, Regions, Size } from "@gp/grid";
export type { Countries };

export const countries: GenreRules<Countries, Regions> = defineRules<Countries, Regions>({
  id: "countries",
  name: "Countries",
  rules: {
    "one-letter": "Cut the grid into connected regions, with exactly one letter in each.",
    count:
      "A number counts the cells of its row or column that lie in the region next to it, whether or not they are adjacent.",
  },
  inherent: ["one-letter"],
  example,
  fields,
  // Any letter may own any cell, so the model grows with the square of the area.
  maxSide: 40,
  solution: partitionSolution(({ grid }) => grid),
  key: regionLetterKey(({ grid }) => grid),
  validate,
  draw,
  cluesOf,
});
