import { defineGenre, type Genre } from "@gp/genre";
import type { Loop } from "@gp/grid";
import { generator } from "./generate.js";
import { type BalanceLoop, balanceLoop as rules } from "./rules.js";
import { type BalanceLoopVariables, build } from "./solve.js";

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
export type { Cell, Grid, Loop, Size } from "@gp/grid";
export type { BalanceLoop, BalanceLoopVariables };

export const balanceLoop: Genre<BalanceLoop, Loop, BalanceLoopVariables> = defineGenre(rules, { build, generator });
