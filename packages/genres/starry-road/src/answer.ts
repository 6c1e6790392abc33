import { type AnswerKey, cellByCell, loopLetter, rowKey } from "@gp/genre/rules";
import type { Loop } from "@gp/grid";
import type { StarryRoad } from "./parse.js";

export const key: AnswerKey<StarryRoad, Loop> = rowKey({
  enter: "a letter for each cell, left to right: S for a star, I where the loop goes straight, L where it turns",
  spell: (_, loop) => cellByCell((cell) => loopLetter(loop[cell], "S")),
});
