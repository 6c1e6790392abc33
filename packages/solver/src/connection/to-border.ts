import { type Literal, TRUE } from "@gp/engine";
import { type Board, type Cell, cellCount, type Grid, neighbours, rim } from "@gp/grid";
import type { Model } from "../model.js";
import { requireConnectedGraph } from "./connected.js";

/** Every group of cells whose literal is true has a cell on the `border`, which is the grid's rim unless given. */
export function requireConnectedToBorder(
  model: Model,
  board: Board,
  present: Grid<Literal>,
  border: readonly Cell[] = rim(board),
): void {
  // One more node stands for all that lies outside.
  const outside = cellCount(board);
  const isOnBorder = new Set(border);
  const adjacent = neighbours(board).map((around, cell) => (isOnBorder.has(cell) ? [...around, outside] : around));
  model.instance(
    () => model.teaching.connection.borderWords(board, present, isOnBorder, model.nounOf(present)),
    () => requireConnectedGraph(model, { present: [...present, TRUE], neighbours: [...adjacent, border] }),
  );
}
