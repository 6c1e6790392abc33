import { type AnswerKey, cellByCell, rowKey } from "@gp/genre/rules";
import type { NoSetInARow, NoSetInARowSolution } from "./parse.js";

export const key: AnswerKey<NoSetInARow, NoSetInARowSolution> = rowKey({
  enter: "a letter for each cell, left to right: A for a triangle, B for a square, C for a circle",
  freeLetters: "ABC",
  spell: (_, solution) => cellByCell((cell) => solution[cell]),
});
