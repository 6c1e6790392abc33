import { type Cell, type Grid, type Line, rowsOf, runsOf } from "@gp/grid";
import { graphemes, plain, plainDashes } from "./format/text/characters.js";
import type { Puzzle } from "./puzzle.js";

/** How a solution becomes the short text that a competitor submits. */
export interface AnswerKey<P extends Puzzle, S> {
  /** `rows` takes `answer-rows`; `cells` takes `answer-cells` too; `columns` is one digit for every row. */
  readonly reads: "rows" | "cells" | "columns";
  instructions(puzzle: P): string;
  encode(puzzle: P, solution: S): string;
  /** Whether a typed key is the right one, given the freedoms of the booklet. */
  matches(typed: string, right: string, puzzle: P): boolean;
}

export const lastDigit = (number: number): string => `${number % 10}`;

/** A key's parts, one for each designated row, without letter case or spacing. */
export function keyParts(key: string): string[] {
  const tidy = plainDashes(plain(key)).normalize("NFC").toUpperCase().normalize("NFC").replace(/\s+/g, "");
  return tidy.split(/[,;、]/).filter((part) => part !== "");
}

/** Whether `typed` is `right` with some of the booklet's letters swapped, each for one character of its own. */
function isRenaming(typed: string, right: string, letters: string): boolean {
  const typedSigns = graphemes(typed);
  const renamed = new Map<string, string>();
  typedSigns.forEach((sign, index) => {
    if (!renamed.has(right[index])) renamed.set(right[index], sign);
  });
  // A booklet allows other characters. Its own keep their meaning, or an inverted key would pass.
  const keepsMeanings = [...renamed].every(([letter, sign]) => sign === letter || !letters.includes(sign));
  const isConsistent =
    typedSigns.length === right.length && typedSigns.every((sign, index) => renamed.get(right[index]) === sign);
  return isConsistent && keepsMeanings && new Set(renamed.values()).size === renamed.size;
}

/** Compares two keys. Rows may be run together or parted by spaces, but commas must stand in the right places. */
export function keysMatch(typed: string, right: string, freeLetters?: string): boolean {
  const typedParts = keyParts(typed);
  const rightParts = keyParts(right);
  const lengths = (parts: string[]): string => parts.map((part) => graphemes(part).length).join();
  if (typedParts.length > 1 && rightParts.length > 1 && lengths(typedParts) !== lengths(rightParts)) return false;
  const [typedText, rightText] = [typedParts.join(""), rightParts.join("")];
  return freeLetters ? isRenaming(typedText, rightText, freeLetters) : typedText === rightText;
}

export interface RowKeyOptions<P extends Puzzle, S> {
  /** What to enter for one row: `the number in each cell, left to right`. */
  readonly enter: string;
  /** The booklet's letters, where it allows any other distinct characters in their place. */
  readonly freeLetters?: string | undefined;
  /** Prepares to spell the rows of one solution. */
  spell(puzzle: P, solution: S): (row: Line) => string;
}

/** Spells a row one cell at a time. */
export const cellByCell =
  (spellCell: (cell: Cell) => string) =>
  (row: Line): string =>
    row.map(spellCell).join("");

/** A key read along the designated rows. */
export function rowKey<P extends Puzzle, S>({ enter, freeLetters, spell }: RowKeyOptions<P, S>): AnswerKey<P, S> {
  const freedom = freeLetters ? " Other characters will do, if they are distinct." : "";
  return {
    reads: "rows",
    instructions: ({ answerRows }) => `For each ${answerRows ? "marked row" : "row"}, enter ${enter}.${freedom}`,
    encode(puzzle, solution) {
      const rows = rowsOf(puzzle);
      return (puzzle.answerRows?.map((row) => rows[row]) ?? rows).map(spell(puzzle, solution)).join(", ");
    },
    matches: (typed, right) => keysMatch(typed, right, freeLetters),
  };
}

/** A key read from the circled cells, or along the rows where the puzzle has none. `what` is said of one cell. */
export function cellKey<P extends Puzzle, S>(
  what: string,
  spell: (puzzle: P, solution: S) => (cell: Cell) => string,
): AnswerKey<P, S> {
  const byRows = rowKey<P, S>({
    enter: `${what} each cell, left to right`,
    spell: (puzzle, solution) => cellByCell(spell(puzzle, solution)),
  });
  return {
    ...byRows,
    reads: "cells",
    instructions: (puzzle) =>
      puzzle.answerCells
        ? `Enter ${what} each circled cell, column by column from the left.`
        : byRows.instructions(puzzle),
    encode: (puzzle, solution) =>
      puzzle.answerCells?.map(spell(puzzle, solution)).join("") ?? byRows.encode(puzzle, solution),
  };
}

/** One digit for every row: the column of its first cell that holds `what`. */
export function firstColumnKey<P extends Puzzle, S>(
  what: string,
  holds: (solution: S, cell: Cell) => boolean,
): AnswerKey<P, S> {
  return {
    reads: "columns",
    instructions: () =>
      `For every row, top to bottom, enter the last digit of the first column with ${what}, or 0 if there is none.`,
    encode: (puzzle, solution) =>
      rowsOf(puzzle)
        .map((row) => lastDigit(row.findIndex((cell) => holds(solution, cell)) + 1))
        .join(""),
    matches: (typed, right) => keysMatch(typed, right),
  };
}

/** `O` for each shaded cell of a row, and `X` for each other. */
export const shadingKey = <P extends Puzzle>(): AnswerKey<P, Grid<boolean>> =>
  rowKey({
    enter: "a letter for each cell, left to right: O if it is shaded, X if not",
    freeLetters: "OX",
    spell: (_, shaded) => cellByCell((cell) => (shaded[cell] ? "O" : "X")),
  });

/** The lengths of a row's runs of the cells that `cellsOf` says are in one. `run` is what such a run is called. */
export const runsKey = <P extends Puzzle, S>(
  run: string,
  cellsOf: (solution: S, puzzle: P) => Grid<boolean>,
): AnswerKey<P, S> =>
  rowKey({
    enter: `the last digit of the length of each ${run}, left to right, or 0 if there is none`,
    spell(puzzle, solution) {
      const isInRun = cellsOf(solution, puzzle);
      return (row) =>
        runsOf(row, (cell) => isInRun[cell])
          .map(({ length }) => lastDigit(length))
          .join("") || "0";
    },
  });
