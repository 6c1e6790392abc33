import { defineRules, type GenreRules, loopKey, loopSolution, ONE_LOOP, UNBROKEN } from "@gp/genre/rules";
import type { Loop } from "@gp/grid";
import { draw } from "./draw.js";
import { example } from "./example.js";
import { fields, type Masyu } from "./parse.js";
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
export type { Cell, Grid, Loop, Size } from "@gp/grid";
export type { Masyu };

export const masyu: GenreRules<Masyu, Loop> = defineRules<Masyu, Loop>({
  id: "masyu",
  name: "Masyu",
  aliases: ["pearl", "pearls", "mashu"],
  rules: {
    "one-loop": ONE_LOOP,
    unbroken: UNBROKEN,
    "white-circle": "The loop goes straight through each white circle, and turns in the cell before or after it.",
    "black-circle": "The loop turns in each black circle, and goes straight through the cells before and after it.",
  },
  inherent: ["unbroken"],
  example,
  fields,
  solution: loopSolution(),
  key: loopKey,
  validate,
  draw,
  cluesOf,
});
