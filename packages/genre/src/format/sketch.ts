import { type Cell, cellsWhere, type Grid, type Regions, type Size } from "@gp/grid";
import type { GenreRules, RulesDefinition } from "../contract.js";
import type { Puzzle } from "../puzzle.js";
import type { Marks } from "../solutions/kind.js";
import { cellsField } from "./fields/entry-fields.js";
import type { Field } from "./fields/field.js";
import { sheetReader } from "./read.js";
import { PuzzleError } from "./text/errors.js";
import { type Notation, signs } from "./text/notation.js";
import type { Section } from "./text/sections.js";
import { readTables, writeTable } from "./text/tables.js";

/** A clue must stand in a cell, may not, or may. */
export type PatternSign = "#" | "." | "?";

/** A puzzle that its author has begun. Whatever it states is to be kept, and the rest is to be found. */
export interface Sketch<P extends Puzzle = Puzzle, S = unknown> extends Size {
  /** The fields that it has: clues, layout, lists, title. */
  readonly stated?: Partial<P> | undefined;
  /** The cells whose region is left to be found. In `stated`, they lie in none. */
  readonly undrawn?: readonly Cell[] | undefined;
  readonly pattern?: Grid<PatternSign> | undefined;
  readonly solution?: S | undefined;
  /** A part of the solution. */
  readonly progress?: Marks | undefined;
}

export interface SketchOptions {
  /** Fields that the text may lack. */
  readonly supplied?: Readonly<Record<string, string>> | undefined;
  /** For a text that shows no size. */
  readonly size: Size;
}

const UNDRAWN = "?";
const ANY_ENTRY: Notation<string> = { expected: "an entry", takesAnyWord: true, read: String, write: String };

/** The size of the table in `solution` or `progress`, where that is one. */
function sizeOfWork<P extends Puzzle, S>(
  { solution: kind }: RulesDefinition<P, S>,
  sections: ReadonlyMap<string, Section>,
): Size | undefined {
  const section = sections.get("progress") ?? (kind.input === "placements" ? undefined : sections.get("solution"));
  if (!section) return undefined;
  const tables = readTables(section, ANY_ENTRY);
  // Rows that were typed without spaces also pass for one column.
  const { rows, columns } = tables.find((table) => table.columns > 1) ?? tables[0];
  const surplus = kind.gesture === "sides" ? 1 : 0;
  return { rows: rows - surplus, columns: columns - surplus };
}

/** Reads a `.gp` file that may lack any field, have `?` among its regions, and have a `pattern`. */
export function readSketch<P extends Puzzle, S>(
  genre: GenreRules<P, S>,
  text: string,
  { supplied, size: usual }: SketchOptions,
): Sketch<P, S> {
  const present = new Set<string>();
  let undrawn: Cell[] = [];
  const relaxed = (property: string, field: Field<unknown>): Field<unknown> => ({
    ...field,
    absent: (size) => (field.absent ?? field.blank)?.(size) ?? [],
    readings(section) {
      present.add(property);
      if (field.shape.kind !== "regions") return field.readings(section);
      return field.readings(section).map((reading) => ({
        ...reading,
        value(size) {
          undrawn = cellsWhere(reading.tokens ?? [], (token) => token.text === UNDRAWN);
          return withoutCells(reading.value(size) as Regions, undrawn);
        },
      }));
    },
  });
  const fields = new Map([...genre.fields].map(([property, field]) => [property, relaxed(property, field)]));
  if (!genre.fields.has("pattern")) fields.set("pattern", patternField(genre));
  const isWhole = (): boolean =>
    undrawn.length === 0 && [...genre.fields].every(([property, { absent }]) => absent || present.has(property));
  const definition: RulesDefinition<P, S> = {
    ...genre.definition,
    faultOf: (puzzle) => (isWhole() && present.size > 0 ? genre.definition.faultOf?.(puzzle) : undefined),
  };
  const read = sheetReader(definition, fields, genre.isNamed, (sections) => sizeOfWork(definition, sections) ?? usual);
  const { puzzle, solution, progress } = read(text, supplied);
  const { rows, columns } = puzzle;
  const entries = Object.entries(puzzle).filter(([property]) => present.has(property) || !fields.has(property));
  const pattern = takesPattern(genre) ? (puzzle as Sketch).pattern : undefined;
  return {
    rows,
    columns,
    stated: Object.fromEntries(entries) as Partial<P>,
    undrawn,
    pattern,
    solution,
    progress,
  };
}

/** Whether a genre has clues in its cells, whose places a pattern can state. */
export const takesPattern = ({ fields }: Pick<GenreRules, "fields">): boolean =>
  fields.get("grid")?.clues !== undefined && !fields.has("pattern");

export function patternField(genre: Pick<GenreRules, "name" | "fields">): Field<unknown> {
  return {
    shape: { kind: "other" },
    absent: () => undefined,
    write: (pattern: Grid<PatternSign> | undefined, size) => pattern && writeTable(size, pattern),
    readings(section) {
      if (takesPattern(genre))
        return cellsField(signs({ "#": ["x", "o", "*", "■"], "?": [] }))
          .readings(section)
          .map((each) => ({
            ...each,
            value: (size) => each.value(size).map((sign) => sign ?? "."),
          }));
      throw new PuzzleError(`${genre.name} takes no "pattern", as it has no clues in its cells`, section);
    },
  };
}

/** The regions that are left, numbered afresh. */
function withoutCells(regions: Regions, cells: readonly Cell[]): Regions {
  const gone = new Set(cells.map((cell) => regions[cell]));
  const left = [...new Set(regions)].filter((region) => region !== null && !gone.has(region));
  return regions.map((region) => (left.includes(region) ? left.indexOf(region) : null));
}
