import { defineGenre, type Genre } from "@gp/genre";
import { generator } from "./generate.js";
import { teach } from "./patterns.js";
import { type HamSandwiches, type HamSandwichesSolution, hamSandwiches as rules } from "./rules.js";
import { build, type HamSandwichesVariables } from "./solve.js";
import { tune } from "./tuning.js";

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
export type { HamSandwiches, HamSandwichesSolution, HamSandwichesVariables };

export const hamSandwiches: Genre<HamSandwiches, HamSandwichesSolution, HamSandwichesVariables> = defineGenre(rules, {
  build,
  tune,
  teach,
  generator,
});
