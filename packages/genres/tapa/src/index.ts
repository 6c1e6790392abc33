import { defineGenre, type Genre, type Shaded } from "@gp/genre";
import { generator } from "./generate.js";
import { teach } from "./patterns.js";
import { tapa as rules, type Tapa } from "./rules.js";
import { build, type TapaVariables } from "./solve.js";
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
  type Shaded,
  type Sheet,
  type SolveOptions,
  type SolveResult,
  type Violation,
} from "@gp/genre";
export type { Cell, Grid, Size } from "@gp/grid";
export type { TapaClue } from "./parse.js";
export type { Tapa, TapaVariables };

export const tapa: Genre<Tapa, Shaded, TapaVariables> = defineGenre(rules, { build, tune, teach, generator });
