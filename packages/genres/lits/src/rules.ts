import { CONNECTED, defineRules, type GenreRules, NO_2X2 } from "@gp/genre/rules";
import { key } from "./answer.js";
import { draw } from "./draw.js";
import { example } from "./example.js";
import { fields, type Lits, type LitsSolution, solution } from "./parse.js";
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
export type { Cell, Grid, Size } from "@gp/grid";
export type { Lits, LitsSolution };

export const lits: GenreRules<Lits, LitsSolution> = defineRules<Lits, LitsSolution>({
  id: "lits",
  name: "LITS",
  aliases: ["nuruomino"],
  rules: {
    tetromino: "Shade one L, I, T or S of four cells in each region, and nothing outside the regions.",
    "different-shapes":
      "Two tetrominoes that share an edge have different shapes, however they are turned or mirrored.",
    connected: CONNECTED,
    "no-2x2": NO_2X2,
  },
  example,
  fields,
  solution,
  key,
  validate,
  draw,
  givens: ({ regions }) => regions.map((region) => (region === null ? "." : null)),
});
