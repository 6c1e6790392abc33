import { type Genre, type Shaded, variant } from "@gp/genre";
import { type Tapa, type TapaVariables, tapa } from "@gp/tapa";
import { division } from "./division.js";
import { generator } from "./generate.js";
import { teach } from "./patterns.js";
import { constrain } from "./solve.js";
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
export type { Tapa, TapaVariables };

export const tapaShapeDivision: Genre<Tapa, Shaded, TapaVariables> = variant(tapa, {
  ...division,
  constrain,
  tune,
  teach,
  generator,
});
