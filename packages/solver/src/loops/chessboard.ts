import { type Board, connectedGroups, distancesFrom, edgeEnds, edges, type Grid, perSize } from "@gp/grid";
import type { Model } from "../model.js";
import type { LoopVariables } from "./variables.js";

/** 1 for a light cell and -1 for a dark one. Empty where neighbours cannot all differ, as with hexagons. */
const coloursOf = /* @__PURE__ */ perSize((board: Board): Grid<number> => {
  const firsts = connectedGroups(board, () => true).map(([first]) => first);
  const colours = distancesFrom(board, firsts).map((distance) => (distance % 2 ? -1 : 1));
  const alternates = edges(board)
    .map((edge) => edgeEnds(board, edge))
    .every(([one, other]) => colours[one] !== colours[other]);
  return alternates ? colours : [];
});

/**
 * A loop visits as many dark cells of a chessboard as light ones. That follows from `requireUnbroken`, but clause
 * learning cannot count its way there, so a loop that fills most of the board is told. It states nothing on a board
 * that has no such colouring.
 */
export function requireBalancedColours(model: Model, loop: LoopVariables): void {
  const colours = coloursOf(loop.size);
  if (colours.length === 0) return;
  model.instance(
    () => model.teaching.loops.chessboardWords(loop, colours),
    () => model.sum(loop.visited, colours, 0),
  );
}
