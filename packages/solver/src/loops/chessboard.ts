import { columnOf, makeGrid, perSize, rowOf } from "@gp/grid";
import type { Model } from "../model.js";
import type { LoopVariables } from "./loop.js";

const colours = perSize((size) => makeGrid(size, (cell) => ((rowOf(size, cell) + columnOf(size, cell)) % 2 ? -1 : 1)));

/**
 * A loop visits as many dark cells of a chessboard as light ones. That follows from `requireSingleLoop`, but clause
 * learning cannot count its way there, so a loop that fills most of the board is told.
 */
export function requireBalancedColours(model: Model, loop: LoopVariables): void {
  model.sum(loop.visited, colours(loop.size), 0);
}
