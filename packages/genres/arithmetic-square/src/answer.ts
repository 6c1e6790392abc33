import { type AnswerKey, cellByCell, rowKey, type Symbols } from "@gp/genre/rules";
import type { ArithmeticSquare } from "./square.js";

export const key: AnswerKey<ArithmeticSquare, Symbols<number>> = rowKey({
  enter: "its numbers, left to right",
  spell: (_, numbers) => cellByCell((cell) => `${numbers[cell]}`),
});
