import { type Cell, cellsWhere, type Grid, type Point, pointOf, type Regions } from "@gp/grid";
import type { GenreRules, Sheet } from "../contract.js";
import { printedFields, printField, propertyOf } from "../format/print.js";
import { sheetReader } from "../format/read.js";
import { type PatternSign, patternField, type Sketch, takesPattern } from "../format/sketch.js";
import { fieldName } from "../format/text/names.js";
import { sectionOf } from "../format/text/sections.js";
import type { Puzzle } from "../puzzle.js";
import { spotsOf } from "./editing.js";

/** A puzzle while it is being set. Its layout may be unfinished, and it may have a pattern for its clues. */
export interface Workpiece<P extends Puzzle = Puzzle, S = unknown> extends Sheet<P, S> {
  readonly pattern?: Grid<PatternSign> | undefined;
}

/** As the genre's `read`, but it takes a `pattern`, and a layout that is no puzzle yet. */
export function readWorkpiece<P extends Puzzle, S>(genre: GenreRules<P, S>, text: string): Workpiece<P, S> {
  const fields = new Map([
    ...(takesPattern(genre) ? [["pattern", patternField(genre)] as const] : []),
    ...genre.fields,
  ]);
  const sheet = sheetReader({ ...genre.definition, faultOf: undefined }, fields, genre.isNamed)(text);
  if (!takesPattern(genre)) return sheet;
  const { pattern, ...puzzle } = sheet.puzzle as P & Pick<Workpiece, "pattern">;
  return { ...sheet, puzzle: puzzle as P, pattern };
}

export function printWorkpiece<P extends Puzzle, S>(
  genre: GenreRules<P, S>,
  { pattern, ...sheet }: Workpiece<P, S>,
): string {
  const painted = pattern?.some((sign) => sign !== "?") ? patternField(genre).write(pattern, sheet.puzzle) : undefined;
  const fields = printedFields(genre.definition, genre.fields, sheet);
  return [...fields, ...(painted ? [["pattern", painted] as const] : [])].map(printField).join("");
}

/** Why a layout is no puzzle yet, and where in the picture that is. */
export function layoutFault<P extends Puzzle, S>(
  genre: GenreRules<P, S>,
  puzzle: P,
): { message: string; points: Point[] } | undefined {
  const fault = genre.definition.faultOf?.(puzzle);
  if (!fault) return undefined;
  const { field, index, message } = fault;
  const { shape } = genre.fields.get(field) ?? {};
  if (index === undefined || !shape || shape.kind === "other") return { message, points: [] };
  if (shape.kind !== "regions")
    return {
      message,
      points: spotsOf(genre, puzzle).flatMap((spot) => (spot.field === field && spot.index === index ? spot.at : [])),
    };
  const regions = propertyOf(puzzle, field) as Regions;
  const cells: Cell[] = regions[index] === null ? [index] : cellsWhere(regions, (region) => region === regions[index]);
  return { message, points: cells.map((cell) => pointOf(puzzle, cell)) };
}

/** What a workpiece asks of the generator. Layout that has not been touched is left to be found. */
export function sketchOf<P extends Puzzle, S>(
  genre: GenreRules<P, S>,
  { puzzle, ...wishes }: Workpiece<P, S>,
): Sketch<P, S> {
  const isUntouched = (property: string): boolean => {
    const field = genre.fields.get(property);
    const start = field && (field.shape.kind === "other" && !field.spots ? undefined : (field.blank ?? field.absent));
    return start !== undefined && JSON.stringify(start(puzzle)) === JSON.stringify(propertyOf(puzzle, property));
  };
  const stated = Object.fromEntries(
    Object.entries(puzzle).filter(([property]) => !isUntouched(property)),
  ) as Partial<P>;
  const { pattern, solution, progress } = wishes;
  return { rows: puzzle.rows, columns: puzzle.columns, stated, pattern, solution, progress };
}

/** A field that has no place in the picture, such as a fleet. */
export interface ListEntry<P> {
  readonly name: string;
  readonly text: string;
  /** The puzzle with this field typed anew. Throws a `PuzzleError` if the text does not fit. */
  retyped(text: string): P;
}

export function listsOf<P extends Puzzle, S>({ fields }: GenreRules<P, S>, puzzle: P): ListEntry<P>[] {
  return [...fields]
    .filter(([, { shape, spots }]) => shape.kind === "other" && !spots)
    .map(([property, field]) => ({
      name: fieldName(property),
      text: field.write(propertyOf(puzzle, property), puzzle)?.replace(/\s+/g, " ") ?? "",
      retyped(text) {
        const isLeftOut = text.trim() === "" && field.absent;
        const value = isLeftOut
          ? field.absent?.(puzzle)
          : field.readings(sectionOf(fieldName(property), text))[0].value(puzzle);
        return { ...puzzle, [property]: value };
      },
    }));
}
