import { type AnswerKey, cellByCell, rowKey, type Symbols } from "@gp/genre/rules";
import type { JapaneseSums } from "./parse.js";

export const key: AnswerKey<JapaneseSums, Symbols<number>> = rowKey({
  enter: "the number in each cell, left to right, with X for an empty cell",
  spell: (_, entries) => cellByCell((cell) => (entries[cell] === "." ? "X" : `${entries[cell]}`)),
});
