import { step } from "@gp/grid";
import { cellsPassed } from "../../board/stroke.js";
import { after, fill, type InputKind } from "./kind.js";

/** For numbers and letters: choose cells, and then what goes in them. */
export const writing: InputKind = {
  pens: [],
  hasKeypad: true,
  pointerHelp: "Tap a cell or drag over several, then type or use the keypad.",
  keyHelp: "Shift with an arrow selects more cells.",
  stroke({ size, marks, palette }, stroke) {
    const cells = cellsPassed(size, stroke);
    if (!stroke.isSecondary || !palette.includes(".")) return { selection: cells };
    return { cells: fill(cells, after(["."], marks.cells[cells[0]])), selection: cells.slice(-1) };
  },
  push({ size }, selection, direction) {
    const next = step(size, selection[selection.length - 1], direction);
    return next === undefined ? {} : { selection: [...selection.filter((cell) => cell !== next), next] };
  },
};
