import { defineGenre, type Genre } from "@gp/genre";
import { generator } from "./generate.js";
import { teach } from "./patterns.js";
import { type Magnets, type MagnetsSolution, magnets as rules } from "./rules.js";
import { build, type MagnetsVariables } from "./solve.js";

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
export type { Magnets, MagnetsSolution, MagnetsVariables };

export const magnets: Genre<Magnets, MagnetsSolution, MagnetsVariables> = defineGenre(rules, {
  build,
  teach,
  generator,
});
