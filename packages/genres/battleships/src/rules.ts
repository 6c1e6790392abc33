import { defineRules, type GenreRules, type Shaded } from "@gp/genre/rules";
import { key } from "./answer.js";
import { draw } from "./draw.js";
import { example } from "./example.js";
import { type Battleships, fields, type Given } from "./parse.js";
import type { Ship } from "./ships.js";
import { solution } from "./solution.js";
import { cluesOf, validate } from "./validate.js";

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
export type { Battleships, Given, Ship };

export const battleships: GenreRules<Battleships, Shaded> = defineRules<Battleships, Shaded>({
  id: "battleships",
  name: "Battleships",
  aliases: ["battleship", "bimaru", "solitaire battleships"],
  rules: {
    fleet: "Place every ship of the fleet in the grid. Ships may be turned, but mirrored only where the fleet says so.",
    "no-touching": "Two ships never touch, not even at a corner.",
    "line-count": "A number outside the grid counts the ship pieces in its row or column.",
    given: "Waves are sea, and a given piece keeps its form: a whole ship, an end or a middle.",
  },
  example,
  fields,
  maxSide: 100,
  solution,
  key,
  validate,
  cluesOf,
  draw,
  givens: ({ grid }) => grid.map((given) => given && (given === "~" ? "." : "#")),
});
