import { cellName, type Grid, type Line, lineName, linesFrom, type Side, type Size } from "@gp/grid";
import type { Violation } from "../puzzle.js";

/** What the clues outside the grid say about the lines of one solution. */
export interface LineRule<Clue, Found extends Clue = Clue> {
  readonly rule: string;
  /** The line starts next to the clue. `null` where the clue has nothing to speak of, which breaks another rule. */
  measure(line: Line): Found | null;
  /** Goes on from "Row 3 has": `2 ship pieces`. */
  describe(found: Found, side: Side): string;
  /** Equality, unless given. */
  fits?(clue: Clue, found: Found): boolean;
  /** `String`, unless given. */
  write?(clue: Clue): string;
}

/** The faults against the clues on one side: "Row 3 has 2 ship pieces, not 3." */
export function checkLines<Clue, Found extends Clue>(
  size: Size,
  side: Side,
  clues: readonly (Clue | null)[],
  { rule, measure, describe, fits = (clue, found) => clue === found, write = String }: LineRule<Clue, Found>,
): Violation[] {
  return linesFrom(size, side).flatMap((line, index) => {
    const clue = clues[index];
    if (clue === null) return [];
    const found = measure(line);
    if (found === null || fits(clue, found)) return [];
    const name = lineName(side, index).replace(/^./, (initial) => initial.toUpperCase());
    return { rule, message: `${name} has ${describe(found, side)}, not ${write(clue)}.`, cells: line };
  });
}

/** Every clue on one side that the solution allows. */
export const lineClues = <Clue, Found extends Clue>(
  size: Size,
  side: Side,
  { measure }: LineRule<Clue, Found>,
): (Found | null)[] => linesFrom(size, side).map((line) => measure(line));

/** The faults against the rule `given`. A given `x` is a crossed cell, which stays empty. */
export function checkGivens(
  size: Size,
  givens: Grid<string | number | null>,
  solution: Grid<string | number>,
): Violation[] {
  return givens.flatMap((given, cell) => {
    if (given === null || solution[cell] === (given === "x" ? "." : given)) return [];
    const found = solution[cell] === "." ? "is empty" : `holds ${solution[cell]}`;
    const wanted = given === "x" ? "it is crossed out" : `${given} is given there`;
    return { rule: "given", message: `Cell ${cellName(size, cell)} ${found}, but ${wanted}.`, cells: [cell] };
  });
}

/** Givens as a solver's marks: a crossed cell stays empty. */
export const givensAsMarks = <T>({ grid }: { readonly grid: Grid<T | "x"> }): (T | ".")[] =>
  grid.map((given) => (given === "x" ? "." : given));

/** A solution as givens, with its empty cells crossed out. */
export const asGivens = <T>(solution: Grid<T | ".">): (T | "x")[] =>
  solution.map((mark) => (mark === "." ? "x" : mark));
