import { type Literal, not } from "@gp/engine";
import { type Cell, distance, type Grid, type Size, step } from "@gp/grid";
import { across, beyond, cornerOf } from "./side-corners.js";
import type { LoopVariables } from "./variables.js";

/** Two 3s that decide some sides between them. */
export interface Threes {
  /** The two, with any 2s between them on their diagonal. */
  readonly cells: readonly Cell[];
  readonly isDiagonal: boolean;
  readonly literals: readonly Literal[];
  /** The side between two that are adjacent. It is drawn too, unless the loop only goes round the two. */
  readonly shared?: Literal;
}

export function findThrees(size: Size, loop: LoopVariables, numbers: Grid<number | null>): Threes[] {
  const found: Threes[] = [];
  const at = (cell: Cell, corner: number) => cornerOf(size, loop, cell, corner);
  numbers.forEach((number, cell) => {
    if (number !== 3) return;
    for (const [direction, side, otherEnd] of [
      ["right", 0, 1],
      ["down", 1, 3],
    ] as const) {
      const next = step(size, cell, direction);
      if (next === undefined || numbers[next] !== 3) continue;
      const { near, far, outer } = at(cell, 2);
      const literals = [far[side], at(next, 2).near[side], not(outer[side]), not(at(cell, otherEnd).outer[side])];
      found.push({ cells: [cell, next], isDiagonal: false, literals, shared: near[side] });
    }
    for (const corner of [2, 3]) {
      const cells = [cell];
      let next = beyond(size, cell, corner);
      for (; next !== undefined && numbers[next] === 2; next = beyond(size, next, corner)) cells.push(next);
      if (next === undefined || numbers[next] !== 3) continue;
      found.push({
        cells: [...cells, next],
        isDiagonal: true,
        literals: [...at(cell, corner).far, ...at(next, across(corner)).far],
      });
    }
  });
  return found;
}

/** A number that a loop round just these cells would miss, or -1. */
export const numberElsewhere = (size: Size, numbers: Grid<number | null>, cells: readonly Cell[]): Cell =>
  numbers.findIndex((number, other) => number && cells.every((cell) => distance(size, cell, other) > 1));
