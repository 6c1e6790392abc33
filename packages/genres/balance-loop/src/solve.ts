import type { Variables } from "@gp/genre";
import { type Cell, DIRECTIONS, type Direction } from "@gp/grid";
import {
  FALSE,
  type Literal,
  type LoopVariables,
  loopPicture,
  loopVariables,
  type Model,
  not,
  requireOneLoop,
  requireUnbroken,
  TRUE,
} from "@gp/solver";
import type { BalanceClue, BalanceLoop } from "./parse.js";

export interface BalanceLoopVariables extends Variables {
  readonly loop: LoopVariables;
}

/** At each length, the literal that says the loop runs at least so far in one direction. */
type Arm = readonly Literal[];

const reaches = (arm: Arm, length: number): Literal => (length < arm.length ? arm[length] : FALSE);

export function build(model: Model, puzzle: BalanceLoop): BalanceLoopVariables {
  const loop = loopVariables(model, puzzle);
  model.rule("clue-on-loop", () => model.clues("grid", puzzle.grid, (_, cell) => model.require(loop.visits(cell))));
  model.clues("grid", puzzle.grid, (clue, cell) => {
    const { colour, sum } = clue;
    const arms = DIRECTIONS.map((direction) => measureArm(model, loop, cell, direction, longestArm(model, clue)));
    if (sum !== null) model.rule("arm-sum", () => requireSum(model, arms, sum));
    if (colour === "W") model.rule("white-square", () => requireEqual(model, arms));
    if (colour === "B") model.rule("black-circle", () => requireUnequal(model, arms));
  });
  model.rule("unbroken", () => requireUnbroken(model, loop));
  model.rule("one-loop", () => requireOneLoop(model, loop));
  return { loop, picture: loopPicture(loop) };
}

/** Where the clue is certain to hold, nothing beyond this length needs measuring. */
function longestArm(model: Model, { colour, sum }: BalanceClue): number {
  if (sum === null || !model.foldsClues) return Infinity;
  return colour === "W" ? Math.floor(sum / 2) : sum - 1;
}

function measureArm(model: Model, loop: LoopVariables, cell: Cell, direction: Direction, longest: number): Arm {
  const arm = [TRUE];
  for (let length = 0; ; length++) {
    const onward = loop.exits(cell, direction, length);
    if (length >= longest) model.forbid(arm[length], onward);
    if (length >= longest || model.rulesOut(onward)) return arm;
    arm.push(model.and([arm[length], onward]));
  }
}

/** Calls `visit` with each two directions in which the loop may leave the cell. */
function forEachPair(arms: readonly Arm[], visit: (one: Arm, other: Arm) => void): void {
  const possible = arms.filter((arm) => arm.length > 1);
  for (let second = 1; second < possible.length; second++) {
    for (let first = 0; first < second; first++) visit(possible[first], possible[second]);
  }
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
