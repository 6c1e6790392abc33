import { type AnswerKey, cellByCell, rowKey } from "@gp/genre/rules";
import type { Lits, LitsSolution } from "./parse.js";

export const key: AnswerKey<Lits, LitsSolution> = rowKey({
  enter: "a letter for each cell, left to right: L, I, T or S for its tetromino, X if it is not shaded",
  spell: (_, solution) => cellByCell((cell) => (solution[cell] === "." ? "X" : solution[cell])),
});
