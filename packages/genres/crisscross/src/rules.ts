import { defineRules, type GenreRules } from "@gp/genre/rules";
import { key } from "./answer.js";
import { draw } from "./draw.js";
import { example } from "./example.js";
import { type Crisscross, type CrisscrossSolution, faultOf, fields, solution } from "./parse.js";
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
export type { Crisscross, CrisscrossSolution };

export const crisscross: GenreRules<Crisscross, CrisscrossSolution> = defineRules<Crisscross, CrisscrossSolution>({
  id: "crisscross",
  name: "CrissCross",
  aliases: ["kriss kross", "word fit"],
  rules: {
    word: "Write a character in each cell, so that every run of two cells or more, across or down, spells a listed word, and every cell is part of a word.",
    "word-count": "Each word is placed as often as it is listed.",
    given: "A given character stays.",
  },
  inherent: ["word"],
  maxSide: 64,
  example,
  fields,
  solution,
  key,
  faultOf,
  validate,
  draw,
  givens: ({ grid }) => grid,
  cluesOf,
});
