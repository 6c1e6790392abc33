import { defineRules, type GenreRules, loopKey, loopSolution, ONE_LOOP, UNBROKEN } from "@gp/genre/rules";
import type { Loop } from "@gp/grid";
import { draw } from "./draw.js";
import { example } from "./example.js";
import { type BalanceLoop, fields } from "./parse.js";
import { cluesOf, validate } from "./validate.js";

export {
  type Clue,
  type GenreRules,
  type Marks,
  type Puzzle,
  PuzzleError,
  type Scene,
  type Sheet,
  type Violation,
} from "@gp/genre/rules";
export type { Cell, Grid, Loop, Size } from "@gp/grid";
export type { BalanceLoop };

export const balanceLoop: GenreRules<BalanceLoop, Loop> = defineRules<BalanceLoop, Loop>({
  id: "balance-loop",
  name: "Balance Loop",
  aliases: ["balance"],
  rules: {
    "one-loop": ONE_LOOP,
    unbroken: UNBROKEN,
    "clue-on-loop":
      "The loop passes every clue. A clue's two arms run from it along the loop to the next turn each way.",
    "white-square": "The two arms of a white square are equally long.",
    "black-circle": "The two arms of a black circle differ in length.",
    "arm-sum": "A number is the length of its two arms together.",
  },
  inherent: ["unbroken"],
  example,
  fields,
  // Each clue may measure its whole row and column.
  maxSide: 64,
  solution: loopSolution(),
  key: loopKey,
  validate,
  draw,
  cluesOf,
});
