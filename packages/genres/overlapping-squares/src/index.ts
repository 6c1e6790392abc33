import { defineGenre, type Genre } from "@gp/genre";
import { generator } from "./generate.js";
import { teach } from "./patterns.js";
import { type OverlappingSquares, overlappingSquares as rules, type Square } from "./rules.js";
import { build, type OverlappingSquaresVariables } from "./solve.js";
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
export type { OverlappingSquares, OverlappingSquaresVariables, Square };

export const overlappingSquares: Genre<OverlappingSquares, readonly Square[], OverlappingSquaresVariables> =
  defineGenre(rules, { build, tune, teach, generator });
