import { type AnswerKey, cellByCell, lastDigit, rowKey, type Shaded } from "@gp/genre/rules";
import { runsOf } from "@gp/grid";
import type { Tapa } from "./parse.js";

const STYLES: Record<Tapa["answerStyle"], AnswerKey<Tapa, Shaded>> = {
  cells: rowKey({
    enter: "a letter for each cell, left to right: O if it is shaded, X if not",
    freeLetters: "OX",
    spell: (_, shaded) => cellByCell((cell) => (shaded[cell] ? "O" : "X")),
  }),
  segments: rowKey({
    enter: "the last digit of the length of each shaded run, left to right, or 0 if there is none",
    spell: (_, shaded) => (row) =>
      runsOf(row, (cell) => shaded[cell])
        .map((run) => lastDigit(run.length))
        .join("") || "0",
  }),
};

export const key: AnswerKey<Tapa, Shaded> = {
  reads: "rows",
  instructions: (puzzle) => STYLES[puzzle.answerStyle].instructions(puzzle),
  encode: (puzzle, shaded) => STYLES[puzzle.answerStyle].encode(puzzle, shaded),
  matches: (typed, right, puzzle) => STYLES[puzzle.answerStyle].matches(typed, right, puzzle),
};
