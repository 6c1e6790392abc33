import { type Areas, defineGenre, type Genre } from "@gp/genre";
import { generator } from "./generate.js";
import { teach } from "./patterns.js";
import { type Fillomino, fillomino as rules } from "./rules.js";
import { build, type FillominoVariables } from "./solve.js";

export {
  type Areas,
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
export type { Fillomino, FillominoVariables };

export const fillomino: Genre<Fillomino, Areas, FillominoVariables> = defineGenre(rules, { build, teach, generator });
