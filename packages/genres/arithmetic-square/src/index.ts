import { defineGenre, type Genre, type Symbols } from "@gp/genre";
import { generator } from "./generate.js";
import { type ArithmeticSquare, arithmeticSquare as rules } from "./rules.js";
import { type ArithmeticSquareVariables, build } from "./solve.js";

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
  type Symbols,
  type Violation,
} from "@gp/genre";
export type { Cell, Grid, Size } from "@gp/grid";
export type { ArithmeticSquare, ArithmeticSquareVariables };

export const arithmeticSquare: Genre<ArithmeticSquare, Symbols<number>, ArithmeticSquareVariables> = defineGenre(
  rules,
  { build, generator },
);
