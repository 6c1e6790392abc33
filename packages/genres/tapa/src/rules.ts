import { CONNECTED, defineRules, type GenreRules, NO_2X2, type Shaded, shadingSolution } from "@gp/genre/rules";
import { key } from "./answer.js";
import { draw } from "./draw.js";
import { example } from "./example.js";
import { fields, type Tapa } from "./parse.js";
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
export type { TapaClue } from "./parse.js";
export type { Tapa };

export const tapa: GenreRules<Tapa, Shaded> = defineRules<Tapa, Shaded>({
  id: "tapa",
  name: "Tapa",
  rules: {
    "clue-unshaded": "Shade some of the cells that hold no clue.",
    clue: "A clue gives the lengths of the shaded runs in the ring of cells around it, in any order. A ? stands for one length, and may be 0 only if it is alone.",
    connected: CONNECTED,
    "no-2x2": NO_2X2,
  },
  example,
  fields,
  solution: shadingSolution,
  key,
  validate,
  draw,
  givens: ({ grid }) => grid.map((clue) => clue && "."),
  cluesOf,
});
