import { type AnswerKey, cellByCell, rowKey } from "@gp/genre/rules";
import type { HamSandwiches, HamSandwichesSolution } from "./parse.js";

export const key: AnswerKey<HamSandwiches, HamSandwichesSolution> = rowKey({
  enter: "a letter for each cell, left to right: H for ham, B for bread, X if it is empty",
  freeLetters: "HBX",
  spell: (_, solution) => cellByCell((cell) => (solution[cell] === "." ? "X" : solution[cell])),
});
