import { defineRules, firstColumnKey, type GenreRules, ONE_LOOP, UNBROKEN } from "@gp/genre/rules";
import type { Loop } from "@gp/grid";
import { draw } from "./draw.js";
import { example } from "./example.js";
import { faultOf, fields, SHADED, solution, type YajilinRegions } from "./parse.js";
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
export type { YajilinRegions };

export const yajilinRegions: GenreRules<YajilinRegions, Loop> = defineRules<YajilinRegions, Loop>({
  id: "yajilin-regions",
  name: "Yajilin (Regions)",
  aliases: ["regional yajilin", "yajirin regions", "regional yajirin"],
  rules: {
    "one-loop": ONE_LOOP,
    unbroken: UNBROKEN,
    "every-cell": "Shade every cell that the loop leaves out.",
    "shaded-apart": "No two shaded cells share an edge.",
    "region-count": "A number counts the shaded cells in its region. Its own cell may be one of them.",
  },
  inherent: ["unbroken", "every-cell"],
  example,
  fields,
  solution,
  key: firstColumnKey("a shaded cell", (loop, cell) => loop[cell] === SHADED),
  faultOf,
  validate,
  draw,
  cluesOf,
});
