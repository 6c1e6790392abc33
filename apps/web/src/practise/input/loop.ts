import { edgeFrom, step } from "@gp/grid";
import { cellsPassed, depthInCell, isTap, linksPassed, nearestEdge } from "../../board/stroke.js";
import { after, fill, type InputKind, toggleJoins } from "./kind.js";

const NEAR_A_SIDE = 0.2;

export const loop: InputKind = {
  pens: ["Line", "No line"],
  hasKeypad: false,
  pointerHelp: "Drag from cell to cell to draw. Tap a cell to mark it, or between two to cross that way out.",
  keyHelp: "Shift with an arrow draws, and Space marks a cell.",
  stroke(hand, stroke) {
    const { size, marks, palette, pen } = hand;
    const cells = cellsPassed(size, stroke);
    const selection = cells.slice(-1);
    if (!isTap(stroke))
      return { joins: toggleJoins(hand, linksPassed(size, stroke), pen === 0 && !stroke.isSecondary), selection };
    const edge = depthInCell(stroke.path[0]) < NEAR_A_SIDE ? nearestEdge(size, stroke.path[0]) : undefined;
    if (edge !== undefined) return { joins: toggleJoins(hand, [edge], false), selection };
    const cycle = stroke.isSecondary ? palette.slice(-1) : palette;
    return { cells: fill(cells.slice(0, 1), after(cycle, marks.cells[cells[0]])), selection };
  },
  push(hand, [cell], direction) {
    const [edge, next] = [edgeFrom(hand.size, cell, direction), step(hand.size, cell, direction)];
    if (edge === undefined || next === undefined) return {};
    return { joins: toggleJoins(hand, [edge], hand.pen === 0), selection: [next] };
  },
};
