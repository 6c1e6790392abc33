import type { Variables } from "@gp/genre";
import {
  type LoopVariables,
  loopPicture,
  loopVariables,
  type Model,
  not,
  requireOneLoop,
  requireUnbroken,
} from "@gp/solver";
import { type Arm, forEachPair, measureArms, reaches } from "./arms.js";
import { withCases } from "./cases.js";
import type { BalanceLoop } from "./parse.js";
import { onLoopWords } from "./words.js";

export interface BalanceLoopVariables extends Variables {
  readonly loop: LoopVariables;
}

export function build(model: Model, puzzle: BalanceLoop): BalanceLoopVariables {
  const loop = loopVariables(model, puzzle);
  model.rule("clue-on-loop", () =>
    model.clues("grid", puzzle.grid, (_, cell) => model.instance(onLoopWords, () => model.require(loop.visits(cell)))),
  );
  model.clues("grid", puzzle.grid, (clue, cell) => {
    const { colour, sum } = clue;
    const arms = measureArms(model, loop, cell, clue);
    withCases(model, { loop, clues: puzzle.grid, cell, clue, arms }, () => {
      if (sum !== null) model.rule("arm-sum", () => requireSum(model, arms, sum));
      if (colour === "W") model.rule("white-square", () => requireEqual(model, arms));
      if (colour === "B") model.rule("black-circle", () => requireUnequal(model, arms));
    });
  });
  model.rule("unbroken", () => requireUnbroken(model, loop));
  model.rule("one-loop", () => requireOneLoop(model, loop));
  return { loop, picture: loopPicture(loop) };
}

function requireSum(model: Model, arms: readonly Arm[], sum: number): void {
  forEachPair(arms, (one, other) => {
    for (let length = 1; length < one.length; length++) {
      const rest = sum - length;
      model.forbid(one[length], reaches(other, Math.max(rest + 1, 1)));
      if (rest > 1) model.requireAny([not(one[1]), not(other[1]), reaches(one, length + 1), reaches(other, rest)]);
    }
  });
}

function requireEqual(model: Model, arms: readonly Arm[]): void {
  forEachPair(arms, (one, other) => {
    for (let length = 2; length < Math.max(one.length, other.length); length++) {
      model.forbid(reaches(one, length), other[1], not(reaches(other, length)));
      model.forbid(reaches(other, length), one[1], not(reaches(one, length)));
    }
  });
}

function requireUnequal(model: Model, arms: readonly Arm[]): void {
  forEachPair(arms, (one, other) => {
    for (let length = 1; length < Math.min(one.length, other.length); length++) {
      model.requireAny([not(one[length]), not(other[length]), reaches(one, length + 1), reaches(other, length + 1)]);
    }
  });
}
