import { defineGenre, type Genre } from "@gp/genre";
import type { Loop } from "@gp/grid";
import { generator } from "./generate.js";
import { teach } from "./patterns.js";
import { starryRoad as rules, type StarryRoad } from "./rules.js";
import { build, type StarryRoadVariables } from "./solve.js";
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
export type { Cell, Grid, Loop, Size } from "@gp/grid";
export type { StarryRoad, StarryRoadVariables };

export const starryRoad: Genre<StarryRoad, Loop, StarryRoadVariables> = defineGenre(rules, {
  build,
  tune,
  teach,
  generator,
});
