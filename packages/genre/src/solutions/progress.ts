import { type Cell, cellName, type Direction, edgeBetween, edgeFrom, type Size, step } from "@gp/grid";
import { PuzzleError } from "../format/text/errors.js";
import type { Notation } from "../format/text/notation.js";
import type { Section } from "../format/text/sections.js";
import { readTableOfSize, writeTable } from "../format/text/tables.js";
import { type Mark, type Marks, noJoins } from "./kind.js";

const UNDECIDED = "?";
const DIRECTION_LETTERS: Readonly<Record<string, Direction>> = { U: "up", R: "right", D: "down", L: "left" };

/** One cell of a `progress` grid: a mark or `?`, and then `+R` for a join to the right, `-D` for none below. */
export interface ProgressCell<T> {
  readonly mark: T | null;
  readonly joins: readonly (readonly [Direction, boolean])[];
}

function progressNotation<T>(marks: Notation<T>, hasJoins: boolean): Notation<ProgressCell<T>> {
  return {
    expected: `${marks.expected}, or "?" for undecided${hasJoins ? ", and then joins such as +R or -D" : ""}`,
    read(text) {
      const suffix = (hasJoins && text.length < 40 && /(?:[+-][UDLR])+$/i.exec(text.slice(1))?.[0]) || "";
      const head = text.slice(0, text.length - suffix.length);
      // A blank spreadsheet cell says nothing, where a typed dot says "empty".
      const mark = head === UNDECIDED || head === "" ? null : marks.read(head);
      const joins = (suffix.toUpperCase().match(/../g) ?? []).map(
        (join) => [DIRECTION_LETTERS[join[1]], join[0] === "+"] as const,
      );
      return mark === undefined ? undefined : { mark, joins };
    },
    write: ({ mark }) => (mark === null ? UNDECIDED : marks.write(mark)),
  };
}

/** Reads the progress of a genre that has no joins. */
export function readCellProgress(section: Section, size: Size, marks: Notation<Mark>): Marks {
  const { values } = readTableOfSize(section, progressNotation(marks, false), size);
  return { cells: values.map(({ mark }) => mark), joins: noJoins(size) };
}

/** Reads marks and joins. `impliedJoins` adds those that a cell's mark stands for. */
export function readJoinProgress<T>(
  section: Section,
  size: Size,
  notation: Notation<T>,
  impliedJoins: (marks: readonly (T | null)[], cell: Cell) => ProgressCell<T>["joins"],
): { marks: (T | null)[]; joins: Marks["joins"] } {
  const { values, tokens } = readTableOfSize(section, progressNotation(notation, true), size);
  const marks = values.map(({ mark }) => mark);
  const joins = noJoins(size);
  values.forEach((value, cell) => {
    for (const [direction, joined] of [...impliedJoins(marks, cell), ...value.joins]) {
      const edge = edgeFrom(size, cell, direction);
      const fail = (fault: string): PuzzleError => new PuzzleError(`${cellName(size, cell)} ${fault}`, tokens[cell]);
      if (edge === undefined && joined) throw fail(`leads ${direction}, out of the grid`);
      if (edge === undefined) continue;
      if (joins[edge] === !joined)
        throw fail(`both does and does not lead ${direction}: write "?" for a cell that is undecided`);
      joins[edge] = joined;
    }
  });
  return { marks, joins };
}

/** Writes each cell's sign or `?`, followed by its joins to the right and below that the signs do not already tell. */
export function writeProgress(
  size: Size,
  signs: readonly (Mark | null)[],
  joins: Marks["joins"] = [],
  isTold: (cell: Cell, other: Cell) => boolean = () => false,
): string {
  const suffix = (cell: Cell, letter: string): string => {
    const other = step(size, cell, DIRECTION_LETTERS[letter]);
    const joined = other === undefined ? null : (joins[edgeBetween(size, cell, other)] ?? null);
    return other === undefined || joined === null || isTold(cell, other) ? "" : `${joined ? "+" : "-"}${letter}`;
  };
  return writeTable(
    size,
    signs.map((sign, cell) => `${sign ?? UNDECIDED}${suffix(cell, "R")}${suffix(cell, "D")}`),
  );
}
