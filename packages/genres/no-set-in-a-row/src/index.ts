import { defineGenre, type Genre } from "@gp/genre";
import { generator } from "./generate.js";
import { type NoSetInARow, type NoSetInARowSolution, noSetInARow as rules } from "./rules.js";
import { build, type NoSetInARowVariables } from "./solve.js";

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
export type { NoSetInARow, NoSetInARowSolution, NoSetInARowVariables };

export const noSetInARow: Genre<NoSetInARow, NoSetInARowSolution, NoSetInARowVariables> = defineGenre(rules, {
  build,
  generator,
});
