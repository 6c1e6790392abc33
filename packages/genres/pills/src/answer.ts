import { type AnswerKey, cellByCell, lastDigit, rowKey } from "@gp/genre/rules";
import type { Pills, PillsSolution } from "./parse.js";

export const key: AnswerKey<Pills, PillsSolution> = rowKey({
  enter: "a digit for each cell, left to right: the last of its pill's value, or 0 outside the pills",
  spell: (_, solution) => cellByCell((cell) => (solution[cell] === "." ? "0" : lastDigit(solution[cell]))),
});
