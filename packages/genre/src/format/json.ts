import type { GenreRules, Sheet } from "../contract.js";
import type { Puzzle } from "../puzzle.js";
import { printedFields } from "./print.js";
import { type Place, PuzzleError, quote } from "./text/errors.js";
import { refuseLongText } from "./text/limits.js";
import { fieldName, nameKey } from "./text/names.js";

export const VERSION = 1;

/**
 * A sheet as one line of JSON. It holds the fields of the `.gp` file, in their notation, and not the puzzle's
 * properties: those are free to change, while stored files must open for ever.
 */
export function writeJson<P extends Puzzle, S>(genre: GenreRules<P, S>, sheet: Sheet<P, S>): string {
  const shapes = new Map([...genre.fields].map(([property, { shape }]) => [fieldName(property), shape.kind]));
  const entries = printedFields(genre.definition, genre.fields, sheet).map(([name, text]) => {
    if (name === "example" && !shapes.has(name)) return [name, text];
    const rows = text === "" ? [] : text.split("\n").map((line) => line.trim().split(/ +/));
    if (["grid", "regions", "solution", "progress"].includes(name) || rows.length > 1) return [name, rows];
    return [name, shapes.get(name) === "line" ? rows[0] : text];
  });
  return JSON.stringify({ format: "gp", version: VERSION, ...Object.fromEntries(entries) });
}

/** JSON that names its genre, and can be read once that is at hand. */
export interface JsonSheet {
  readonly genre: string;
  read<P extends Puzzle, S>(genre: GenreRules<P, S>, supplied?: Readonly<Record<string, string>>): Sheet<P, S>;
}

/** Reads what `writeJson` wrote. */
export function readJson(typed: string): JsonSheet {
  const text = typed.replace(/^\ufeff/, "");
  const placeOf = (name: string): Place => placeAt(text, Math.max(0, text.indexOf(`${JSON.stringify(name)}:`)));
  const { format, version, genre, ...rest } = parseObject(text);
  if (format !== "gp") throw new PuzzleError('this JSON is no puzzle: expected "format": "gp"', placeOf("format"));
  if (version !== VERSION)
    throw new PuzzleError(
      `found ${typeof version === "number" ? `version ${version}` : "no version number"}, expected version ${VERSION} of the JSON form`,
      placeOf("version"),
    );
  if (typeof genre !== "string") throw new PuzzleError('expected "genre" to name a genre', placeOf("genre"));
  const seen = new Set<string>();
  const fields = Object.entries(rest).map(([name, value]) => {
    if (seen.has(nameKey(name))) throw new PuzzleError(`the field ${quote(name)} is repeated`, placeOf(name));
    seen.add(nameKey(name));
    const written = fieldText(value);
    if (written === undefined)
      throw new PuzzleError(`expected ${quote(name)} to be text, a list of items, or a list of rows`, placeOf(name));
    return [name, written];
  });
  return {
    genre,
    read(rules, supplied) {
      if (!rules.isNamed(genre))
        throw new PuzzleError(`found the genre ${quote(genre)}, expected "${rules.id}"`, placeOf("genre"));
      const own = Object.fromEntries(fields);
      try {
        // Of two spellings of one name the first counts, so the sheet's own come first as well as last.
        return rules.read(`genre: ${rules.id}`, { ...own, ...supplied, ...own });
      } catch (error) {
        const field = error instanceof PuzzleError ? error.suppliedField : undefined;
        throw field !== undefined && Object.hasOwn(own, field)
          ? new PuzzleError((error as Error).message, placeOf(field))
          : error;
      }
    },
  };
}

function placeAt(text: string, offset: number): Place {
  const lines = text.slice(0, offset).split("\n");
  return { line: lines.length, column: lines[lines.length - 1].length + 1 };
}

export function parseObject(text: string): Record<string, unknown> {
  refuseLongText(text);
  try {
    return { ...JSON.parse(text) };
  } catch (error) {
    const offset = /position (\d+)/.exec(`${error}`)?.[1];
    throw new PuzzleError("found broken JSON", placeAt(text, Number(offset ?? 0)));
  }
}

const isItem = (value: unknown): boolean =>
  typeof value === "number" || (typeof value === "string" && /^\S+$/.test(value));
const isRow = (value: unknown): value is unknown[] => Array.isArray(value) && value.every(isItem);

function fieldText(value: unknown): string | undefined {
  if (typeof value === "string" || typeof value === "number") return `${value}`;
  if (isRow(value)) return value.join(" ");
  return Array.isArray(value) && value.every(isRow) ? value.map((row) => row.join(" ")).join("\n") : undefined;
}
