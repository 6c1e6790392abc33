import { type AnswerKey, cellByCell, keysMatch, rowKey } from "@gp/genre/rules";
import type { Magnets, MagnetsSolution } from "./parse.js";

const LETTERS = { "+": "P", "-": "N", ".": "X" };

export const key: AnswerKey<Magnets, MagnetsSolution> = {
  ...rowKey({
    enter:
      "a letter for each cell, left to right: P for +, N for −, X if it is empty. The signs + and − will do for P and N, but not mixed with them",
    spell: (_, solution) => cellByCell((cell) => LETTERS[solution[cell]]),
  }),
  matches: (typed, right) =>
    keysMatch(typed, right) || keysMatch(typed, right.replaceAll("P", "+").replaceAll("N", "-")),
};
