import { defineGenre, type Genre } from "@gp/genre";
import { generator } from "./generate.js";
import { type Crisscross, type CrisscrossSolution, crisscross as rules } from "./rules.js";
import { build, type CrisscrossVariables } from "./solve.js";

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
  type Violation,
} from "@gp/genre";
export type { Cell, Grid, Size } from "@gp/grid";
export type { Crisscross, CrisscrossSolution, CrisscrossVariables };

export const crisscross: Genre<Crisscross, CrisscrossSolution, CrisscrossVariables> = defineGenre(rules, {
  build,
  generator,
});
