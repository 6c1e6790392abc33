import { FALSE, type Literal, not, TRUE } from "@gp/engine";
import { type Cell, DIRECTIONS, type Direction, type Grid } from "@gp/grid";
import type { Model } from "../model.js";
import type { LoopVariables } from "./variables.js";

/** A clue on a loop that speaks of its two arms: the straight stretches from it to the next turn on each side. */
export interface ArmClue {
  /** What hints call it, after "the": `white 4`. */
  readonly name: string;
  readonly balance: "equal" | "unequal" | null;
  /** The lengths of the two together. */
  readonly sum: number | null;
  /** The rules that put it on an unbroken loop and give it this meaning. Hints cite them for its pairs of arms. */
  readonly rules: readonly string[];
}

/** At each length, the literal that says the loop runs at least so far in one direction. */
export type Arm = readonly Literal[];

export const reaches = (arm: Arm, length: number): Literal => (length < arm.length ? arm[length] : FALSE);

/** The longest arm that the clue's number allows. */
export function longestArm({ balance, sum }: ArmClue): number {
  if (sum === null) return Infinity;
  return balance === "equal" ? Math.floor(sum / 2) : sum - 1;
}

/**
 * Calls `body` for each of the `clues` of a field, with the arms that it could have in the order of `DIRECTIONS`.
 * What `body` requires is one instance, for which hints go through the pairs of arms that fit.
 */
export function forEachArmClue(
  model: Model,
  loop: LoopVariables,
  field: string,
  clues: Grid<ArmClue | null>,
  body: (clue: ArmClue, arms: readonly Arm[]) => void,
): void {
  model.clues(field, clues, (clue, cell) => {
    const arms = DIRECTIONS.map((direction) => measureArm(model, loop, cell, direction, longestArm(clue)));
    if (model.isTaught)
      model.teaching.loops.withArmCases(model, { loop, field, clues, cell, clue, arms }, () => body(clue, arms));
    else body(clue, arms);
  });
}

function measureArm(model: Model, loop: LoopVariables, cell: Cell, direction: Direction, longest: number): Arm {
  const arm = [TRUE];
  for (let length = 0; ; length++) {
    const onward = loop.exits(cell, direction, length);
    const further = model.and([arm[length], onward]);
    if (length >= longest) model.shortcut(() => model.forbid(further));
    if (model.rulesOut(further)) return arm;
    arm.push(further);
  }
}

/** Calls `visit` with each two directions in which the loop may leave the cell. */
function forEachPair(arms: readonly Arm[], visit: (one: Arm, other: Arm) => void): void {
  const possible = arms.filter((arm) => arm.length > 1);
  for (let second = 1; second < possible.length; second++) {
    for (let first = 0; first < second; first++) visit(possible[first], possible[second]);
  }
}

/** The two arms add up to `sum`. */
export function requireArmSum(model: Model, arms: readonly Arm[], sum: number): void {
  forEachPair(arms, (one, other) => {
    for (let length = 1; length < one.length; length++) {
      const rest = sum - length;
      model.forbid(one[length], reaches(other, Math.max(rest + 1, 1)));
      if (rest > 1) model.requireAny([not(one[1]), not(other[1]), reaches(one, length + 1), reaches(other, rest)]);
    }
  });
}

export function requireEqualArms(model: Model, arms: readonly Arm[]): void {
  forEachPair(arms, (one, other) => {
    for (let length = 2; length < Math.max(one.length, other.length); length++) {
      model.forbid(reaches(one, length), other[1], not(reaches(other, length)));
      model.forbid(reaches(other, length), one[1], not(reaches(one, length)));
    }
  });
}

export function requireUnequalArms(model: Model, arms: readonly Arm[]): void {
  forEachPair(arms, (one, other) => {
    for (let length = 1; length < Math.min(one.length, other.length); length++) {
      model.requireAny([not(one[length]), not(other[length]), reaches(one, length + 1), reaches(other, length + 1)]);
    }
  });
}
