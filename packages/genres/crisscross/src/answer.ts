import { type AnswerKey, cellKey, keysMatch } from "@gp/genre/rules";
import { inCapitals } from "./characters.js";
import type { Crisscross, CrisscrossSolution } from "./parse.js";

export const key: AnswerKey<Crisscross, CrisscrossSolution> = {
  ...cellKey("the character in", (_, solution) => (cell) => (solution[cell] === "#" ? "" : solution[cell])),
  matches: (typed, right) => keysMatch(inCapitals(typed), right),
};
