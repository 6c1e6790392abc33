import { type Line, linesFrom, SIDES, type Side } from "@gp/grid";
import { type Automaton, type Choice, REJECT } from "@gp/solver";
import type { Food, HamSandwiches } from "./parse.js";

export type Content = Choice<Food | ".">;

export const CONTENTS = ["H", "B", "."] as const;

/** A number outside the grid. */
export interface Sandwich {
  readonly side: Side;
  readonly index: number;
  readonly hams: number;
  /** From the clue inwards. */
  readonly cells: Line;
}

export function sandwichesOf(puzzle: HamSandwiches): Sandwich[] {
  const clues: Sandwich[] = [];
  for (const side of SIDES) {
    linesFrom(puzzle, side).forEach((cells, index) => {
      const hams = puzzle[side][index];
      if (hams !== null) clues.push({ side, index, hams, cells });
    });
  }
  return clues;
}

const [BEFORE, AFTER, INSIDE] = [0, 1, 2];

/** So many hams lie between the first two breads, if there are two. Past `INSIDE`, a state counts the hams. */
export const readSandwich = (hams: number): Automaton => ({
  start: BEFORE,
  next(state, option) {
    if (CONTENTS[option] === "H" && state >= INSIDE) return Math.min(state + 1, INSIDE + hams + 1);
    if (CONTENTS[option] !== "B" || state === AFTER) return state;
    return state === BEFORE ? INSIDE : state === INSIDE + hams ? AFTER : REJECT;
  },
});
