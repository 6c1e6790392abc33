import { type Cell, edgeBetween, isVertical, pointOf } from "@gp/grid";
import { cellsPassed, cellUnder, depthInCell, isTap, nearestSide, type Side, sidesPassed } from "../../board/stroke.js";
import type { Change, Hand, InputKind } from "./kind.js";

const NEAR_A_SIDE = 0.35;

/** Draws or crosses out some sides, or clears them if the first is so already. A stretch of the frame is its cell's mark. */
function toggle({ size, marks }: Hand, passed: readonly Side[], isLine: boolean): Change {
  const sides = passed
    .map((side) => side.flatMap((point): Cell | Cell[] => cellUnder(size, point) ?? []))
    .filter(({ length }) => length > 0);
  const mark = isLine ? "#" : ".";
  const isSo = ([one, other]: readonly Cell[]): boolean =>
    other === undefined ? marks.cells[one] === mark : marks.joins[edgeBetween(size, one, other)] === !isLine;
  const clears = sides.length > 0 && isSo(sides[0]);
  return {
    cells: sides.filter(({ length }) => length === 1).map(([cell]) => [cell, clears ? null : mark]),
    joins: sides
      .filter(({ length }) => length === 2)
      .map(([one, other]) => [edgeBetween(size, one, other), clears ? null : !isLine]),
  };
}

export const sides: InputKind = {
  pens: ["Line", "No line"],
  hasKeypad: false,
  pointerHelp: "Drag along the grid lines, or tap one, to draw.",
  keyHelp: "Shift with an arrow marks that side of the cell.",
  stroke(hand, stroke) {
    const [start] = stroke.path;
    const tapped = depthInCell(start) < NEAR_A_SIDE ? [nearestSide(start)] : [];
    const change = toggle(hand, isTap(stroke) ? tapped : sidesPassed(stroke), hand.pen === 0 && !stroke.isSecondary);
    return { ...change, selection: cellsPassed(hand.size, stroke).slice(-1) };
  },
  push(hand, [cell], direction) {
    const { row, column } = pointOf(hand.size, cell);
    const shift = direction === "up" || direction === "left" ? -1 : 1;
    const beyond = isVertical(direction) ? { row: row + shift, column } : { row, column: column + shift };
    return toggle(hand, [[{ row, column }, beyond]], hand.pen === 0);
  },
};
