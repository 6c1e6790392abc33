import { defineGenre, type Genre, type Shaded } from "@gp/genre";
import { generator } from "./generate.js";
import { teach } from "./patterns.js";
import { type Battleships, type Given, battleships as rules, type Ship } from "./rules.js";
import { type BattleshipsVariables, build } from "./solve.js";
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
export type { Battleships, BattleshipsVariables, Given, Ship };

export const battleships: Genre<Battleships, Shaded, BattleshipsVariables> = defineGenre(rules, {
  build,
  tune,
  teach,
  generator,
});
