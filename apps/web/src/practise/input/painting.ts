import { step } from "@gp/grid";
import { cellsPassed } from "../../board/stroke.js";
import { after, fill, type InputKind } from "./kind.js";

/** For shading, and for the few signs of a small palette. */
export const painting: InputKind = {
  pens: "palette",
  hasKeypad: false,
  pointerHelp: "Tap a cell to step through the marks, or drag to fill several.",
  keyHelp: "Space marks a cell, and Shift with an arrow carries its mark along.",
  stroke({ size, marks, palette, pen }, stroke) {
    const cells = cellsPassed(size, stroke);
    const chosen = stroke.isSecondary ? palette.length - 1 : pen;
    const cycle = cells.length > 1 || stroke.isSecondary ? [palette[chosen]] : palette.slice(chosen);
    return { cells: fill(cells, after(cycle, marks.cells[cells[0]])), selection: cells.slice(-1) };
  },
  push({ size, marks }, selection, direction) {
    const cell = selection[selection.length - 1];
    const next = step(size, cell, direction) ?? cell;
    return { cells: [[next, marks.cells[cell]]], selection: [next] };
  },
};
