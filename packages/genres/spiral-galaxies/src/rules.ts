import { defineRules, type GenreRules, partitionSolution, regionLetterKey } from "@gp/genre/rules";
import type { Regions } from "@gp/grid";
import { lettersOf } from "./circles.js";
import { draw } from "./draw.js";
import { example } from "./example.js";
import { faultOf, fields, type Galaxy, type SpiralGalaxies } from "./parse.js";
import { validate } from "./validate.js";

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
export type { Galaxy, SpiralGalaxies };

export const spiralGalaxies: GenreRules<SpiralGalaxies, Regions> = defineRules<SpiralGalaxies, Regions>({
  id: "spiral-galaxies",
  name: "Spiral Galaxies",
  aliases: ["galaxies", "tentaisho", "tentai show"],
  rules: {
    "one-circle": "Cut the grid into connected regions, with exactly one whole circle in each.",
    symmetric: "Each region looks the same after half a turn about its circle.",
  },
  inherent: ["one-circle"],
  example,
  fields,
  // Where circles are few, each reaches much of the grid, so the model grows with the square of the area.
  maxSide: 80,
  solution: partitionSolution(lettersOf),
  key: regionLetterKey(lettersOf),
  faultOf,
  validate,
  draw,
});
