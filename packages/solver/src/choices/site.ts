import type { Literal } from "@gp/engine";
import { type Cell, cellCount, cellName, columnOf, isSquareGrid, nameCells, rowOf, type Size } from "@gp/grid";
import type { Place } from "../instance.js";

/** The place that some choices fill. */
export interface ChoicePlace<T> extends Place {
  /** What a value is called: `ham`. Unless given, as it is written, and `.` is an empty cell. */
  noun?(value: T): string;
}

/** Some choices among which no value repeats. */
export interface Group {
  readonly name: string;
  /** The literals that say that one of them takes a value. */
  takers(value: unknown): readonly Literal[];
}

/** Where a choice lies, so that hints can name it, and the places that it is part of. */
export interface Site {
  readonly size: Size;
  readonly cell: Cell;
  readonly groups: Group[];
}

const MOST_CELLS_NAMED = 4;

/** Names some choices by where they lie: `row 3`, `the box at r1c4`, `the grid`. */
export function placeOf(among: readonly { readonly site: Site | undefined }[]): Place {
  const sites = among.flatMap(({ site }) => site ?? []);
  if (sites.length === 0) return { name: "the group", cells: [] };
  const cells = sites.map(({ cell }) => cell);
  return { name: nameOf(sites[0].size, cells), cells };
}

/** The same, by a clue that speaks of them: `the 3 of row 2`. */
export function cluePlace(among: readonly { readonly site: Site | undefined }[], clue: string | number): Place {
  const { name, cells } = placeOf(among);
  return { name: `the ${clue} of ${name}`, cells };
}

function nameOf(size: Size, cells: readonly Cell[]): string {
  const first = cells.reduce((one, other) => Math.min(one, other));
  const [height, width] = [rowOf, columnOf].map((lineOf) => new Set(cells.map((cell) => lineOf(size, cell))).size);
  if (isSquareGrid(size)) {
    if (height === 1 && width === size.columns) return `row ${rowOf(size, first) + 1}`;
    if (width === 1 && height === size.rows) return `column ${columnOf(size, first) + 1}`;
  }
  if (cells.length === cellCount(size)) return "the grid";
  if (height === 1 || width === 1 || cells.length <= MOST_CELLS_NAMED) return `the group of ${nameCells(size, cells)}`;
  return `the ${height * width === cells.length ? "box" : "region"} at ${cellName(size, first)}`;
}

export const nounFor = <T>({ noun }: ChoicePlace<T>, value: T): string =>
  noun?.(value) ?? (value === "." ? "empty cell" : `${value}`);

/** `a 5`, `an 8`, `an F`, `a ham`. */
export const withArticle = (noun: string): string =>
  `${/^([aeiou]|8|1[18]$|[AEFHILMNORSX]$)/.test(noun) ? "an" : "a"} ${noun}`;

/** `1, 2 and 3`. */
export const inWords = (items: readonly (string | number)[], conjunction = "and"): string =>
  items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
