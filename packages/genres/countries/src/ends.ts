import { type Cell, type Line, linesFrom, type Side } from "@gp/grid";
import { type Model, not, type Partition } from "@gp/solver";
import type { Countries } from "./parse.js";

/** A number outside the grid, with its line as seen from there. */
export interface Count {
  readonly side: Side;
  readonly index: number;
  readonly line: Line;
  readonly count: number;
}

const FACING = [
  ["top", "bottom"],
  ["left", "right"],
] as const;

/** Calls `body`, under both clues, for each line that has a number at either end. */
export function forBothEnds(model: Model, puzzle: Countries, body: (near: Count, far: Count) => void): void {
  for (const [side, farSide] of FACING) {
    linesFrom(puzzle, side).forEach((line, index) => {
      const [count, farCount] = [puzzle[side][index], puzzle[farSide][index]];
      if (count === null || farCount === null) return;
      const far = { side: farSide, index, line: line.toReversed(), count: farCount };
      model.clue(side, index, () => model.clue(farSide, index, () => body({ side, index, line, count }, far)));
    });
  }
}

/** Two cells that share a region with a third share it with each other. The owners show that only one by one. */
export function defineTransitive(model: Model, { together }: Partition, one: Cell, other: Cell, third: Cell): void {
  const [first, second, last] = [together(one, other), together(one, third), together(other, third)];
  model.define(() => {
    model.forbid(first, second, not(last));
    model.forbid(first, not(second), last);
    model.forbid(not(first), second, last);
  });
}
