import { defineGenre, type Genre, type Shaded } from "@gp/genre";
import { type MyGenre, myGenre as rules } from "./rules.js";
import { build, type MyGenreVariables } from "./solve.js";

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
export type { MyGenre, MyGenreVariables };

export const myGenre: Genre<MyGenre, Shaded, MyGenreVariables> = defineGenre(rules, { build });
