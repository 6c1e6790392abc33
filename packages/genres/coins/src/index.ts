import { defineGenre, type Genre, type Symbols } from "@gp/genre";
import { generator } from "./generate.js";
import { teach } from "./patterns.js";
import { type Coins, coins as rules } from "./rules.js";
import { build, type CoinsVariables } from "./solve.js";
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
  type Symbols,
  type Violation,
} from "@gp/genre";
export type { Cell, Grid, Size } from "@gp/grid";
export type { Coins, CoinsVariables };

export const coins: Genre<Coins, Symbols<number>, CoinsVariables> = defineGenre(rules, {
  build,
  tune,
  teach,
  generator,
});
