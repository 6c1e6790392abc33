import { type Cell, DIRECTIONS, type Size, step } from "@gp/grid";
import type { Given } from "./parse.js";

/** By the sides on which the ship goes on, as bits in the order of `DIRECTIONS`. A bend has no sign of its own. */
const PIECES: readonly Given[] = ["O", "v", "<", "#", "^", "+", "#", "+", ">", "#", "+", "+", "#", "+", "+", "+"];

/** The sign that tells most about a cell. */
export function pieceAt(size: Size, isShip: (cell: Cell) => boolean, cell: Cell): Given {
  if (!isShip(cell)) return "~";
  let sides = 0;
  DIRECTIONS.forEach((direction, bit) => {
    const next = step(size, cell, direction);
    if (next !== undefined && isShip(next)) sides |= 1 << bit;
  });
  return PIECES[sides];
}
