import type { Cell, Grid } from "@gp/grid";
import { type Notation, orEmpty } from "../format/text/notation.js";
import { readTableOfSize, writeTable } from "../format/text/tables.js";
import type { Puzzle } from "../puzzle.js";
import { drawEach, textIn } from "../scene/drawing.js";
import type { SceneItem } from "../scene/scene.js";
import { type Mark, noJoins, type SolutionKind } from "./kind.js";
import { readCellProgress, writeProgress } from "./progress.js";

/** A sign or a number in each cell, or `.` for none. */
export type Symbols<T extends Mark> = Grid<T | ".">;

export interface SymbolOptions<P extends Puzzle, T extends Mark> {
  readonly notation: Notation<T>;
  /** Signs that are read as an empty cell, such as the cross that the puzzle has for one. */
  readonly blanks?: Notation<unknown> | undefined;
  /** The marks to offer, with `.` if a cell may stay empty. */
  palette(puzzle: P): readonly (T | ".")[];
  /** As text, unless given. Return nothing for a cell that the puzzle draws itself. */
  draw?(mark: T, cell: Cell, puzzle: P): SceneItem | SceneItem[];
  /** `holds 5`, unless given. */
  describe?(mark: T): string;
}

export function symbolSolution<P extends Puzzle, T extends Mark>({
  notation,
  blanks,
  palette,
  draw = (mark, cell, puzzle) => textIn(puzzle, cell, mark),
  describe = (mark) => `holds ${mark}`,
}: SymbolOptions<P, T>): SolutionKind<P, Symbols<T>> {
  const markOrDot = orEmpty(notation, "." as const);
  const cellNotation: Notation<T | "."> = blanks
    ? { ...markOrDot, read: (text) => (blanks.read(text) === undefined ? markOrDot.read(text) : ".") }
    : markOrDot;
  return {
    input: "symbols",
    palette,
    read: (section, puzzle) => readTableOfSize(section, cellNotation, puzzle).values,
    write: (solution, puzzle) => writeTable(puzzle, solution.map(cellNotation.write)),
    toMarks: (solution, puzzle) => ({ cells: solution, joins: noJoins(puzzle) }),
    fromMarks: ({ cells }) => cells.map((mark) => (mark ?? ".") as T),
    readProgress: (section, puzzle) => readCellProgress(section, puzzle, cellNotation),
    writeProgress: ({ cells }, puzzle) => writeProgress(puzzle, cells),
    draw: ({ cells }, puzzle) => drawEach(cells, (mark, cell) => (mark === "." ? [] : draw(mark as T, cell, puzzle))),
    describe: (mark) => (mark === "." ? "stays empty" : describe(mark as T)),
  };
}
