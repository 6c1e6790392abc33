import { defineGenre, type Genre } from "@gp/genre";
import { generator } from "./generate.js";
import { teach, weighPills } from "./patterns.js";
import { type Pills, type PillsSolution, pills as rules } from "./rules.js";
import { build, type PillsVariables } from "./solve.js";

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
export type { Pills, PillsSolution, PillsVariables };

export const pills: Genre<Pills, PillsSolution, PillsVariables> = defineGenre(rules, {
  build,
  tune: weighPills,
  teach,
  generator,
});
