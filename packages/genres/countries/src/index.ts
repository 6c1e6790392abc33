import { defineGenre, type Genre } from "@gp/genre";
import type { Regions } from "@gp/grid";
import { generator } from "./generate.js";
import { addPatterns } from "./patterns.js";
import { type Countries, countries as rules } from "./rules.js";
import { build, type CountriesVariables } from "./solve.js";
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
export type { Countries, CountriesVariables };

export const countries: Genre<Countries, Regions, CountriesVariables> = defineGenre(rules, {
  build,
  tune,
  teach: addPatterns,
  generator,
});
