import { step } from "@gp/grid";
import { cellsPassed } from "../../board/stroke.js";
import { fill, type InputKind } from "./kind.js";

/** For numbers and letters: choose cells, and then what goes in them. */
export const writing: InputKind = {
  pens: [],
  hasKeypad: true,
  pointerHelp: "Tap a cell or drag over several, then type or use the keypad.",
  keyHelp: "Shift with an arrow selects more cells.",
  stroke({ size, marks, palette, markOfPiece }, stroke) {
    const cells = cellsPassed(size, stroke);
    if (cells.length === 0) return {};
    const mark = stroke.isSecondary ? palette.find((each) => each === ".") : markOfPiece(cells);
    if (mark === undefined) return { selection: cells };
    const isThere = cells.every((cell) => marks.cells[cell] === mark);
    return { cells: fill(cells, isThere ? null : mark), selection: cells };
  },
  push({ size }, selection, direction) {
    const next = step(size, selection[selection.length - 1], direction);
    return next === undefined ? {} : { selection: [...selection.filter((cell) => cell !== next), next] };
  },
};
