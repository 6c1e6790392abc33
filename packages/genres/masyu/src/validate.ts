import { checkOneLoop, type Violation } from "@gp/genre/rules";
import {
  type Cell,
  cellName,
  exitsOf,
  follow,
  isOnLoop,
  isStraight,
  isTurn,
  type Loop,
  makeGrid,
  type Size,
} from "@gp/grid";
import type { Circle, Masyu } from "./parse.js";

export function* validate(puzzle: Masyu, loop: Loop): Iterable<Violation> {
  yield* checkOneLoop(puzzle, loop);
  for (let cell = 0; cell < loop.length; cell++) {
    const circle = puzzle.grid[cell];
    const fault = circle && faultAt(puzzle, loop, cell, circle);
    if (!fault) continue;
    const colour = circle === "W" ? "white" : "black";
    yield {
      rule: `${colour}-circle`,
      message: `The loop ${fault} the ${colour} circle at ${cellName(puzzle, cell)}.`,
      cells: [cell],
    };
  }
}

function faultAt(size: Size, loop: Loop, cell: Cell, circle: Circle): string | undefined {
  if (!isOnLoop(loop[cell])) return "misses";
  const beside = exitsOf(loop[cell]).map((exit) => {
    const next = follow(size, loop, cell, exit);
    return next === undefined ? "." : loop[next];
  });
  if (circle === "W") {
    if (isTurn(loop[cell])) return "turns in";
    return beside.some(isTurn) ? undefined : "turns on neither side of";
  }
  if (isStraight(loop[cell])) return "goes straight through";
  return beside.every(isStraight) ? undefined : "does not go straight on both sides of";
}

const CIRCLES: readonly Circle[] = ["W", "B"];

export const circleAllowedAt = (size: Size, loop: Loop, cell: Cell): Circle | null =>
  CIRCLES.find((circle) => !faultAt(size, loop, cell, circle)) ?? null;

export const cluesOf = (puzzle: Masyu, loop: Loop): Partial<Masyu> => ({
  grid: makeGrid(puzzle, (cell) => circleAllowedAt(puzzle, loop, cell)),
});
