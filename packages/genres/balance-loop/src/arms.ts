import { type Cell, DIRECTIONS, type Direction } from "@gp/grid";
import { FALSE, type Literal, type LoopVariables, type Model, TRUE } from "@gp/solver";
import type { BalanceClue } from "./parse.js";

/** At each length, the literal that says the loop runs at least so far in one direction. */
export type Arm = readonly Literal[];

export const reaches = (arm: Arm, length: number): Literal => (length < arm.length ? arm[length] : FALSE);

/** The longest arm that the clue's number allows. */
export function longestArm({ colour, sum }: BalanceClue): number {
  if (sum === null) return Infinity;
  return colour === "W" ? Math.floor(sum / 2) : sum - 1;
}

/** The arms that a clue could have, in the order of `DIRECTIONS`. */
export function measureArms(model: Model, loop: LoopVariables, cell: Cell, clue: BalanceClue): Arm[] {
  return DIRECTIONS.map((direction) => measureArm(model, loop, cell, direction, longestArm(clue)));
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
export function forEachPair(arms: readonly Arm[], visit: (one: Arm, other: Arm) => void): void {
  const possible = arms.filter((arm) => arm.length > 1);
  for (let second = 1; second < possible.length; second++) {
    for (let first = 0; first < second; first++) visit(possible[first], possible[second]);
  }
}
