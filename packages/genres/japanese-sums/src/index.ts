import { defineGenre, type Genre, type Symbols } from "@gp/genre";
import { generator } from "./generate.js";
import { type JapaneseSums, japaneseSums as rules } from "./rules.js";
import { build, type JapaneseSumsVariables } from "./solve.js";

export {
  type Clue,
  type CountResult,
  type Genre,
  type GenreRules,
  type Marks,
  type Puzzle,
  PuzzleError,
  type Scene,
  type Sheet,
  type SolveOptions,
  type SolveResult,
  type Symbols,
  type Violation,
} from "@gp/genre";
export type { Cell, Grid, Size } from "@gp/grid";
export type { Sums } from "./parse.js";
export type { JapaneseSums, JapaneseSumsVariables };

export const japaneseSums: Genre<JapaneseSums, Symbols<number>, JapaneseSumsVariables> = defineGenre(rules, {
  build,
  generator,
});
