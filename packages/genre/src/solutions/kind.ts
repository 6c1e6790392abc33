import { type Board, type Cell, edgeSlots, type Grid, makeGrid, type Size } from "@gp/grid";
import type { Section } from "../format/text/sections.js";
import type { Puzzle } from "../puzzle.js";
import type { SceneItem } from "../scene/scene.js";

/** What a solver writes in a cell: a sign or a number, or `.` for "nothing here". */
export type Mark = string | number;

/** A solution as the marks that make it up, with `null` for whatever is undecided. */
export interface Marks {
  readonly cells: Grid<Mark | null>;
  /** By edge: the loop runs along it, or its two cells lie in one region. */
  readonly joins: readonly (boolean | null)[];
}

export const noJoins = (size: Size): (boolean | null)[] => new Array<null>(edgeSlots(size)).fill(null);
export const blankMarks = (size: Size): Marks => ({ cells: makeGrid(size, () => null), joins: noJoins(size) });

/** A form of solution that several genres share: how it is written, drawn, entered and spoken of. */
export interface SolutionKind<P extends Puzzle, S> {
  readonly input: "shading" | "loop" | "borders" | "symbols" | "placements";
  /** Refines `input`. `sides`: a line runs along the grid, the frame included. `bridges`: lines span cells, and may be double. */
  readonly gesture?: "sides" | "bridges";
  /** The board that a solution has an entry for each cell of, where that is not the puzzle's grid. */
  boardOf?(puzzle: P): Board;
  /** The marks that a cell can take in this puzzle. None where only joins are drawn. */
  palette(puzzle: P): readonly Mark[];
  /** Where some cells make one piece whose mark follows from them, that mark. */
  markOfPiece?(cells: readonly Cell[], puzzle: P): Mark | undefined;
  read(section: Section, puzzle: P): S;
  write(solution: S, puzzle: P): string;
  toMarks(solution: S, puzzle: P): Marks;
  /** Takes what is undecided to be empty. */
  fromMarks(marks: Marks, puzzle: P): S;
  readProgress(section: Section, puzzle: P): Marks;
  writeProgress(marks: Marks, puzzle: P): string;
  /** Draws the marks. A solver's notes, such as a dot for an empty cell, are added for it. */
  draw(marks: Marks, puzzle: P): SceneItem[];
  /** Ends a sentence that starts with a cell's name: `is shaded`. */
  describe(mark: Mark): string;
  /** Some marks as one clause, where they are not best told a cell or an edge at a time. */
  describeAll?(marks: Marks, puzzle: P): string;
  /** The solver's notes among the marks, in place of the usual dots and crosses. */
  drawNotes?(marks: Marks, puzzle: P): SceneItem[];
}
