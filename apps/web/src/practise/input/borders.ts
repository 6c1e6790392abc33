import { edgeFrom } from "@gp/grid";
import { bordersPassed, cellsPassed, depthInCell, isTap, linksPassed, nearestEdge } from "../../board/stroke.js";
import { fill, type InputKind, toggleJoins } from "./kind.js";

const NEAR_A_SIDE = 0.22;

export const borders: InputKind = {
  pens: ["Border", "Same region"],
  hasKeypad: true,
  pointerHelp:
    "Drag along the grid lines, or tap one, to draw borders. Drag from the middle of a cell to extend its region.",
  keyHelp: "Shift with an arrow marks that side of the cell.",
  stroke(hand, stroke) {
    const { size, marks, pen } = hand;
    const cells = cellsPassed(size, stroke);
    const selection = cells.slice(-1);
    const isOnLine = depthInCell(stroke.path[0]) < NEAR_A_SIDE;
    const isJoining = pen === 1 || stroke.isSecondary;
    if (isTap(stroke)) {
      const edge = isOnLine ? nearestEdge(size, stroke.path[0]) : undefined;
      return edge === undefined ? { selection } : { joins: toggleJoins(hand, [edge], isJoining) };
    }
    if (isOnLine && !isJoining) return { joins: toggleJoins(hand, bordersPassed(size, stroke), false) };
    const mark = isJoining ? null : (marks.cells[cells[0]] ?? null);
    if (mark !== null) return { cells: fill(cells, mark), selection };
    return { joins: toggleJoins(hand, linksPassed(size, stroke), true), selection };
  },
  push(hand, [cell], direction) {
    const edge = edgeFrom(hand.size, cell, direction);
    return edge === undefined ? {} : { joins: toggleJoins(hand, [edge], hand.pen === 1) };
  },
};
