import { cellsBeside, corners, sidesOf } from "./boards.js";
import { type Cell, type Grid, makeGrid, type Size } from "./cells.js";
import { type Edge, edgeBetween, edgeSlots, edges } from "./edges.js";
import { type Loop, loopEdges } from "./loops.js";
import { perSize } from "./per-size.js";

/** Where an edge of a grid's `corners` lies in the grid itself. */
export interface SidePlace {
  readonly side: Edge;
  /** A cell that it is a side of. */
  readonly cell: Cell;
  /** The grid's edge that it cuts, unless it is part of the frame. */
  readonly border: Edge | undefined;
}

export const sidePlaces: (size: Size) => readonly SidePlace[] = /* @__PURE__ */ perSize((size) =>
  edges(corners(size)).map((side) => {
    const [one, other] = cellsBeside(size, side);
    const border = one === undefined || other === undefined ? undefined : edgeBetween(size, one, other);
    return { side, cell: one ?? other ?? 0, border };
  }),
);

const sidesOfEach = /* @__PURE__ */ perSize((size) => makeGrid(size, (cell) => sidesOf(size, cell)));

/** For each cell, whether a loop through the grid's `corners` runs along its top, right, bottom and left. */
export function sidesUsed(size: Size, loop: Loop): Grid<readonly boolean[]> {
  const isUsed = new Array<boolean>(edgeSlots(corners(size))).fill(false);
  for (const side of loopEdges(corners(size), loop)) isUsed[side] = true;
  return sidesOfEach(size).map((sides) => sides.map((side) => isUsed[side]));
}
