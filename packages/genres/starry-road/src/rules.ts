import { defineRules, type GenreRules, ONE_LOOP, UNBROKEN } from "@gp/genre/rules";
import type { Loop } from "@gp/grid";
import { key } from "./answer.js";
import { draw } from "./draw.js";
import { example } from "./example.js";
import { fields, type StarryRoad, solution } from "./parse.js";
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
export type { Cell, Grid, Loop, Size } from "@gp/grid";
export type { StarryRoad };

export const starryRoad: GenreRules<StarryRoad, Loop> = defineRules<StarryRoad, Loop>({
  id: "starry-road",
  name: "Starry Road",
  rules: {
    "one-loop": ONE_LOOP,
    unbroken: UNBROKEN,
    "every-cell": "Put a star in every cell that the loop leaves out.",
    "line-star": "Each row and each column holds one star.",
    "region-star": "Each region holds one star.",
    "stars-apart": "No two stars touch, even at a corner.",
    "region-visit": "The loop visits each region once: it crosses the region's border exactly twice.",
  },
  inherent: ["unbroken", "every-cell"],
  example,
  fields,
  solution,
  key,
  validate,
  draw,
});
