import { defineGenre, type Genre } from "@gp/genre";
import type { Regions } from "@gp/grid";
import { generator } from "./generate.js";
import { type Galaxy, spiralGalaxies as rules, type SpiralGalaxies } from "./rules.js";
import { build, type SpiralGalaxiesVariables } from "./solve.js";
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
export type { Cell, Grid, Regions, Size } from "@gp/grid";
export type { Galaxy, SpiralGalaxies, SpiralGalaxiesVariables };

export const spiralGalaxies: Genre<SpiralGalaxies, Regions, SpiralGalaxiesVariables> = defineGenre(rules, {
  build,
  tune,
  generator,
});
