import { blocks } from "@gp/grid";
import { forbidChequer, type Literal, type Model } from "@gp/solver";
import type { Tapa, TapaVariables } from "@gp/tapa";
import { rimGaps } from "./cut.js";

/** A motion ties every cell to another. */
const FOR_A_MOTION = 1;

export function guessMotionFirst(model: Model, chosen: readonly Literal[]): void {
  for (const literal of chosen) model.tryFirst(literal, FOR_A_MOTION);
}

export function tune(model: Model, { shaded }: TapaVariables, puzzle: Tapa): void {
  if (puzzle.rows < 2 || puzzle.columns < 2) return;
  for (const block of blocks(puzzle)) forbidChequer(model, shaded, block);
  const gaps = rimGaps(puzzle);
  const ends = gaps.map(({ cells: [one, other] }) => model.xor(shaded[one], shaded[other]));
  model.count(ends, 2);
  gaps.forEach(({ isOffColour }, place) => {
    if (isOffColour) model.forbid(ends[place]);
  });
}
