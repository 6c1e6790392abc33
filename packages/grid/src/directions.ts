import { type Board, WiredBoard } from "./board.js";
import { type Cell, cellAt, columnOf, rowOf } from "./cells.js";

export type Direction = "up" | "right" | "down" | "left";

/** Clockwise from the top. */
export const DIRECTIONS: readonly Direction[] = ["up", "right", "down", "left"];

export function opposite(direction: Direction): Direction {
  if (direction === "up") return "down";
  if (direction === "down") return "up";
  return direction === "left" ? "right" : "left";
}

export const isVertical = (direction: Direction): boolean => direction === "up" || direction === "down";

/** The cell that lies `distance` steps away, if the board has one. */
export function step(board: Board, cell: Cell, direction: Direction, distance = 1): Cell | undefined {
  if (board instanceof WiredBoard) {
    let reached: Cell | undefined = cell;
    for (let left = Math.abs(distance); left > 0 && reached !== undefined; left--)
      reached = board.wiring.step?.(reached, distance < 0 ? opposite(direction) : direction);
    return reached;
  }
  const shift = direction === "up" || direction === "left" ? -distance : distance;
  return isVertical(direction)
    ? cellAt(board, rowOf(board, cell) + shift, columnOf(board, cell))
    : cellAt(board, rowOf(board, cell), columnOf(board, cell) + shift);
}

/** The cells seen from `cell` in one direction, nearest first, without the cell itself, up to one that `blocks` the view. */
export function ray(board: Board, cell: Cell, direction: Direction, blocks?: (cell: Cell) => boolean): Cell[] {
  const seen: Cell[] = [];
  let next = step(board, cell, direction);
  for (; next !== undefined && next !== cell && !blocks?.(next); next = step(board, next, direction)) seen.push(next);
  return seen;
}

/** A `ray` in each direction, clockwise from the top. */
export const sightLines = (board: Board, cell: Cell, blocks?: (cell: Cell) => boolean): Cell[][] =>
  DIRECTIONS.map((direction) => ray(board, cell, direction, blocks));

/** What there is in each direction, clockwise from the top, leaving out the directions with nothing. */
export function aroundCell(find: (direction: Direction) => number | undefined): number[] {
  const found: number[] = [];
  for (const direction of DIRECTIONS) {
    const item = find(direction);
    if (item !== undefined) found.push(item);
  }
  return found;
}
