import { cellAt, cellName, columnOf, type Point, type Size } from "@gp/grid";
import type { Puzzle } from "../../puzzle.js";
import { PuzzleError, quote } from "../text/errors.js";
import { MAX_SIDE } from "../text/limits.js";
import { readList } from "../text/lists.js";
import { type Notation, wholeNumber } from "../text/notation.js";
import { type Section, wholeText } from "../text/sections.js";
import type { Field } from "./field.js";
import { valueField } from "./value-fields.js";

export const TEXT_FIELDS = ["title", "author", "source", "points"] as const;

/** `r2c5`. Whether it lies in the grid is for the caller to say. */
export const cellPoint: Notation<Point> = {
  expected: "a cell such as r2c5",
  read(text) {
    const match = /^r(\d{1,6})c(\d{1,6})$/i.exec(text);
    return match ? { row: Number(match[1]) - 1, column: Number(match[2]) - 1 } : undefined;
  },
  write: ({ row, column }) => `r${row + 1}c${column + 1}`,
};

const side = valueField(wholeNumber({ min: 1, max: MAX_SIDE }));

/** `rows` or `columns`. */
export const sideField = (dimension: keyof Size): Field<number> => ({
  ...side,
  readings: (section) =>
    side.readings(section).map((reading) => ({ ...reading, [dimension]: reading.value({ rows: 0, columns: 0 }) })),
});

/** Reads a list of places that each lie in the grid and occur once. */
function readPlaces<T>(
  section: Section,
  notation: Notation<T>,
  size: Size,
  locate: (item: T) => number | undefined,
): number[] {
  const { values, tokens } = readList(section, notation);
  if (values.length === 0) throw new PuzzleError(`found nothing, expected ${notation.expected}`, section);
  const places = new Set<number>();
  values.forEach((item, index) => {
    const place = locate(item);
    const name = quote(notation.write(item));
    if (place === undefined)
      throw new PuzzleError(`${name} lies outside the ${size.rows}×${size.columns} grid`, tokens[index]);
    if (places.has(place)) throw new PuzzleError(`${name} is listed twice, expected each once`, tokens[index]);
    places.add(place);
  });
  return [...places];
}

const rowNumber = { ...wholeNumber({ min: 1 }), expected: "a row's number, counted from 1" };

type Common = { -readonly [Name in keyof Puzzle]: Puzzle[Name] };

/** Reads the fields that every genre has. */
export function readCommon(sections: ReadonlyMap<string, Section>, size: Size): Puzzle {
  const common: Common = { rows: size.rows, columns: size.columns };
  for (const name of TEXT_FIELDS) {
    const section = sections.get(name);
    const text = section && wholeText(section, name !== "points").text;
    if (text) common[name] = text.replace(/\s+/g, " ");
  }
  const rows = sections.get("answer-rows");
  if (rows) {
    common.answerRows = readPlaces(rows, rowNumber, size, (row) => (row <= size.rows ? row - 1 : undefined)).sort(
      (one, other) => one - other,
    );
  }
  const cells = sections.get("answer-cells");
  if (cells) {
    common.answerCells = readPlaces(cells, cellPoint, size, ({ row, column }) => cellAt(size, row, column)).sort(
      (one, other) => columnOf(size, one) - columnOf(size, other) || one - other,
    );
  }
  return common;
}

export const writeAnswerRows = ({ answerRows }: Puzzle): string | undefined =>
  answerRows?.map((row) => row + 1).join(" ");

export const writeAnswerCells = (puzzle: Puzzle): string | undefined =>
  puzzle.answerCells?.map((cell) => cellName(puzzle, cell)).join(" ");
