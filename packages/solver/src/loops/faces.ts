import { FALSE, type Literal } from "@gp/engine";
import { type Board, edgeEnds, edgeFrom, edges, isSquareGrid, perSize, rowsOf } from "@gp/grid";
import type { Model } from "../model.js";
import type { LoopVariables } from "./variables.js";

/** It has just the edges of the square grid, as a corner lattice does. */
const isFlat = /* @__PURE__ */ perSize((board: Board) => {
  const wiringOf = (each: Board): string =>
    edges(each)
      .flatMap((edge) => [edge, ...edgeEnds(each, edge)])
      .join();
  return isSquareGrid(board) || wiringOf(board) === wiringOf({ rows: board.rows, columns: board.columns });
});

/**
 * Each face between four cells is inside or outside the loop, and the loop runs just where the two meet. It states
 * nothing on other boards, where a loop need have no inside.
 */
export function colourFaces(model: Model, { size, joins }: LoopVariables): void {
  if (!isFlat(size)) return;
  const insideAbove = new Array<Literal>(size.columns).fill(FALSE);
  for (const row of rowsOf(size)) {
    let insideLeft = FALSE;
    row.forEach((cell, column) => {
      const across = edgeFrom(size, cell, "right");
      const down = edgeFrom(size, cell, "down");
      if (down === undefined) {
        if (across !== undefined) model.same(insideAbove[column], joins[across]);
        return;
      }
      const inside = across === undefined ? FALSE : model.xor(insideAbove[column], joins[across]);
      model.requireEven(insideLeft, inside, joins[down]);
      insideAbove[column] = insideLeft = inside;
    });
  }
}
