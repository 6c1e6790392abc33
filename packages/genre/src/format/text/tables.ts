import type { Size } from "@gp/grid";
import {
  asOneItem,
  cutAtSeparator,
  cutAtSpaces,
  cutIntoCharacters,
  isTyped,
  joinQuotedLines,
  SEPARATORS,
} from "./cutting.js";
import { type Place, PuzzleError, plural, type Token, unexpected } from "./errors.js";
import { MAX_SIDE, tooManyLines } from "./limits.js";
import type { Notation } from "./notation.js";
import type { Section } from "./sections.js";

/** One way to read the text of a grid. */
export interface Table<T> extends Size {
  readonly values: T[];
  readonly tokens: Token[];
  /** How it was cut, for a message that names two readings. */
  readonly how: string;
  /** It is written as the printer would write it, so it wins over any other reading. */
  readonly wins?: boolean;
  readonly unlikely?: () => PuzzleError;
}

interface Cut {
  readonly how: string;
  readonly rows: Token[][];
}

const BY_SPACES = "cells parted by spaces";
const BY_CHARACTERS = "one character to a cell";

/** Every way to read a grid, the likeliest first. If there is none, it throws the fault of the likeliest. */
export function readTables<T>(section: Section, notation: Notation<T>): Table<T>[] {
  const cuts = cutsOf(joinQuotedLines(section.lines), notation);
  const tables: Table<T>[] = [];
  for (const cut of cuts) {
    const table = tryTable(cut, notation);
    if (table && !tables.some(({ rows, columns }) => rows === table.rows && columns === table.columns))
      tables.push(table);
  }
  const characters = cuts.find(({ how }) => how === BY_CHARACTERS);
  if (notation.takesAnyWord && characters && tables[0]?.how === BY_SPACES && !couldBeColumn(tables[0].tokens)) {
    const unlikely = (): PuzzleError => faultOf(characters, notation, section);
    return [
      ...tables.filter(({ how }) => how === BY_CHARACTERS),
      ...tables.filter(({ how }) => how !== BY_CHARACTERS).map((table) => ({ ...table, unlikely })),
    ];
  }
  if (tables.length > 1 && isClean(tables[0], notation, section)) tables[0] = { ...tables[0], wins: true };
  if (tables.length > 0) return tables;
  const fits = cuts.map(({ rows }) => {
    const sample = rows.flatMap((row) => row.slice(0, MAX_SIDE));
    return sample.filter(({ text }) => notation.read(text) !== undefined).length / sample.length;
  });
  throw faultOf(cuts[Math.max(0, fits.indexOf(Math.max(...fits)))], notation, section);
}

/** Labels above one another make a column if they are short, or form regions. Otherwise they are rows without spaces. */
function couldBeColumn(labels: readonly Token[]): boolean {
  const hasTwin = ({ text }: Token, row: number): boolean =>
    labels[row - 1]?.text === text || labels[row + 1]?.text === text;
  return labels.every(({ text }) => text.length <= 2) || labels.every(hasTwin);
}

/** The reading of a grid whose size is known, such as a solution. */
export function readTableOfSize<T>(section: Section, notation: Notation<T>, size: Size): Table<T> {
  const tables = readTables(section, notation);
  const table = tables.find(({ rows, columns }) => rows === size.rows && columns === size.columns);
  if (table) return table;
  const [{ rows, columns, unlikely }] = tables;
  if (unlikely) throw unlikely();
  throw new PuzzleError(
    `"${section.name}" is ${rows}×${columns}, but the puzzle is ${size.rows}×${size.columns}`,
    section,
  );
}

function cutsOf(all: readonly Token[], { usesCommas = false }: Notation<unknown>): Cut[] {
  const filled = all.filter(({ text }) => text.trim() !== "");
  if (filled.length > MAX_SIDE) throw tooManyLines("rows", filled[MAX_SIDE]);
  const spaced = filled.map(cutAtSpaces);
  const cuts: Cut[] = [{ how: BY_SPACES, rows: spaced }];
  for (const [separator, name] of SEPARATORS) {
    if (!all.some(({ text }) => text.includes(separator))) continue;
    // One row past the limit is enough to refuse this reading.
    const lines = all.filter(({ text }) => text.includes(separator) || text.trim() !== "").slice(0, MAX_SIDE + 1);
    const rows = lines.map((line) => cutAtSeparator(line, separator));
    // Cutting a spreadsheet at spaces would drop its empty cells, and might still give a rectangle.
    const isSheet = separator === "\t" && isSpreadsheet(lines, rows, usesCommas);
    const joinsParts = usesCommas && (isSheet || separator !== "\t");
    const sheet = { how: `cells parted by ${name}`, rows: joinsParts ? rows.map((row) => row.map(asOneItem)) : rows };
    if (isSheet) return [sheet];
    cuts.push(sheet);
  }
  if (spaced.every((row) => row.length === 1)) cuts.push({ how: BY_CHARACTERS, rows: filled.map(cutIntoCharacters) });
  return cuts;
}

/** Whether tabs part the cells, rather than indent or align a grid that was typed with spaces. */
function isSpreadsheet(lines: readonly Token[], rows: readonly Token[][], cluesHaveParts: boolean): boolean {
  const indentation = /^\s*/.exec(lines[0].text)?.[0] ?? "";
  const isOnlyIndented = ({ text }: Token): boolean =>
    text.startsWith(indentation) && /^[^\s][^\t]*$/.test(text.slice(indentation.length));
  const cells = rows.flat();
  if (lines.every(isOnlyIndented) || cells.some(isTyped)) return false;
  if (!cells.some(({ text }) => text.includes(" "))) return cells.every(({ text }) => text !== ".");
  if (cluesHaveParts) return true;
  const isRectangle = rows.every(({ length }) => length === rows[0].length);
  const isPadding = rows[0].length <= 2 && rows.every((row) => row.some(({ text }) => text === ""));
  return isRectangle && !isPadding && cells.some(({ text }) => text === "");
}

function tryTable<T>({ how, rows }: Cut, notation: Notation<T>): Table<T> | undefined {
  const columns = rows[0]?.length ?? 0;
  if (columns === 0 || columns > MAX_SIDE || rows.length > MAX_SIDE) return undefined;
  const values: T[] = [];
  const tokens: Token[] = [];
  for (const row of rows) {
    if (row.length !== columns) return undefined;
    for (const token of row) {
      const value = notation.read(token.text);
      if (value === undefined) return undefined;
      values.push(value);
      tokens.push(token);
    }
  }
  return { rows: rows.length, columns, values, tokens, how };
}

function isClean<T>({ how, values, tokens }: Table<T>, notation: Notation<T>, section: Section): boolean {
  // The parts of an item may come in any order, but nothing may be run together or spelt another way.
  const parts = (text: string): string => text.split(",").sort().join();
  if (how !== BY_SPACES || section.lines.some(({ text }) => text.includes("\t"))) return false;
  return values.every((value, cell) => parts(notation.write(value)) === parts(tokens[cell].text));
}

function faultOf<T>({ rows }: Cut, notation: Notation<T>, section: Section): PuzzleError {
  if (rows.length === 0) return new PuzzleError(`found nothing, expected the rows of "${section.name}"`, section);
  if (rows.length > MAX_SIDE) return tooManyLines("rows", rows[MAX_SIDE][0]);
  const tooLong = rows.find((row) => row.length > MAX_SIDE);
  if (tooLong) return tooManyLines("columns", tooLong[MAX_SIDE]);
  const unreadable = rows.flat().find(({ text }) => notation.read(text) === undefined);
  if (unreadable) return unexpected(unreadable, notation.expected);
  const rowsAsLongAs = (row: Token[]): number => rows.filter(({ length }) => length === row.length).length;
  const usual = rows.reduce((best, row) => (rowsAsLongAs(row) > rowsAsLongAs(best) ? row : best)).length;
  const index = rows.findIndex(({ length }) => length !== usual);
  const row = rows[index];
  const last = row[row.length - 1];
  const place: Place = row[usual] ?? { line: last.line, column: last.column + last.text.length };
  return new PuzzleError(
    `row ${index + 1} of "${section.name}" has ${plural(row.length, "cell")}, expected ${usual}`,
    place,
  );
}

/** Lays cells out in rows, each column as wide as the widest cell. */
export function writeTable(size: Size, cells: readonly string[]): string {
  const width = cells.reduce((widest, text) => Math.max(widest, text.length), 0);
  const lines: string[] = [];
  for (let start = 0; start < cells.length; start += size.columns) {
    lines.push(
      cells
        .slice(start, start + size.columns)
        .map((text) => text.padStart(width))
        .join(" "),
    );
  }
  return lines.join("\n");
}
