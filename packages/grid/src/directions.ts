import { type Cell, cellAt, columnOf, rowOf, type Size } from "./cells.js";

export type Direction = "up" | "right" | "down" | "left";

/** Clockwise from the top. */
export const DIRECTIONS: readonly Direction[] = ["up", "right", "down", "left"];

export function opposite(direction: Direction): Direction {
  if (direction === "up") return "down";
  if (direction === "down") return "up";
  return direction === "left" ? "right" : "left";
}

export const isVertical = (direction: Direction): boolean => direction === "up" || direction === "down";

/** The cell that lies `distance` steps away, if that is inside the grid. */
export function step(size: Size, cell: Cell, direction: Direction, distance = 1): Cell | undefined {
  const shift = direction === "up" || direction === "left" ? -distance : distance;
  return isVertical(direction)
    ? cellAt(size, rowOf(size, cell) + shift, columnOf(size, cell))
    : cellAt(size, rowOf(size, cell), columnOf(size, cell) + shift);
}

/** The cells seen from `cell` in one direction, nearest first, without the cell itself. */
export function ray(size: Size, cell: Cell, direction: Direction): Cell[] {
  const seen: Cell[] = [];
  for (let next = step(size, cell, direction); next !== undefined; next = step(size, next, direction)) seen.push(next);
  return seen;
}

/** What there is in each direction, clockwise from the top, leaving out the directions with nothing. */
export function aroundCell(find: (direction: Direction) => number | undefined): number[] {
  const found: number[] = [];
  for (const direction of DIRECTIONS) {
    const item = find(direction);
    if (item !== undefined) found.push(item);
  }
  return found;
}
