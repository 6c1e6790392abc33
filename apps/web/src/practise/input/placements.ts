import { cellAt, type Point } from "@gp/grid";
import { cellUnder, isTap, type Stroke } from "../../board/stroke.js";
import type { InputKind } from "./kind.js";
import { writing } from "./writing.js";

/** The square that a drag spans from its first cell, which is as large as the drag is long or wide. */
function squareOf({ path }: Stroke): Point & { side: number } {
  const [from, to] = [path[0], path[path.length - 1]];
  const [row, column] = [Math.round(from.row), Math.round(from.column)];
  const [down, across] = [Math.round(to.row) - row, Math.round(to.column) - column];
  const reach = Math.max(Math.abs(down), Math.abs(across));
  return { row: down < 0 ? row - reach : row, column: across < 0 ? column - reach : column, side: reach + 1 };
}

/** A square is marked by its side, in its top-left cell. */
export const placements: InputKind = {
  ...writing,
  pointerHelp: "Drag between two opposite corner cells to draw a square, and again to remove it.",
  keyHelp: "Type a square's side in its top-left cell.",
  stroke(hand, stroke) {
    if (isTap(stroke) || stroke.isSecondary) return writing.stroke(hand, stroke);
    const { side, row, column } = squareOf(stroke);
    const corner = cellUnder(hand.size, { row, column });
    if (corner === undefined || cellAt(hand.size, row + side - 1, column + side - 1) === undefined) return {};
    return { cells: [[corner, hand.marks.cells[corner] === side ? null : side]], selection: [corner] };
  },
};
