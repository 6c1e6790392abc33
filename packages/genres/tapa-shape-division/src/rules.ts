import { type GenreRules, type Shaded, variantRules } from "@gp/genre/rules";
import { type Tapa, tapa } from "@gp/tapa/rules";
import { division } from "./division.js";

export {
  type Clue,
  type GenreRules,
  type Marks,
  type Puzzle,
  PuzzleError,
  type Scene,
  type Shaded,
  type Sheet,
  type Violation,
} from "@gp/genre/rules";
export type { Cell, Grid, Size } from "@gp/grid";
export type { Tapa };

export const tapaShapeDivision: GenreRules<Tapa, Shaded> = variantRules(tapa, division);
