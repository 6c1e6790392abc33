import { cellName, cellsWhere, type Grid, type Size } from "@gp/grid";
import type { Violation } from "../puzzle.js";

/** The faults against a rule that no cell with a clue is shaded. */
export const checkClearClues = (rule: string, size: Size, clues: Grid<unknown>, shaded: Grid<boolean>): Violation[] =>
  cellsWhere(clues, (clue) => clue !== null)
    .filter((cell) => shaded[cell])
    .map((cell) => ({ rule, message: `The clue at ${cellName(size, cell)} is shaded.`, cells: [cell] }));
