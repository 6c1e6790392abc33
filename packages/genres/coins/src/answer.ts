import { type AnswerKey, cellByCell, rowKey, type Symbols } from "@gp/genre/rules";
import type { Coins } from "./parse.js";

export const key: AnswerKey<Coins, Symbols<number>> = rowKey({
  enter: "the whole value of each coin, left to right",
  spell: (_, values) => cellByCell((cell) => `${values[cell]}`),
});
