import { defineRules, type GenreRules, type Shaded, shadingKey, shadingSolution } from "@gp/genre/rules";
import { draw } from "./draw.js";
import { example } from "./example.js";
import { fields, type MyGenre } from "./parse.js";
import { cluesOf, validate } from "./validate.js";

export {
  type Clue,
  type GenreRules,
  type Marks,
  type Puzzle,
  PuzzleError,
  type Scene,
  type Shaded,
  type Sheet,
  type Violation,
} from "@gp/genre/rules";
export type { Cell, Grid, Size } from "@gp/grid";
export type { MyGenre };

export const myGenre: GenreRules<MyGenre, Shaded> = defineRules<MyGenre, Shaded>({
  id: "my-genre",
  name: "My Genre",
  rules: {
    "clue-unshaded": "Shade some of the cells that hold no number.",
    number: "A number counts the shaded cells that touch its cell, at an edge or a corner.",
  },
  example,
  fields,
  solution: shadingSolution,
  key: shadingKey(),
  validate,
  draw,
  givens: ({ grid }) => grid.map((number) => (number === null ? null : ".")),
  cluesOf,
});
