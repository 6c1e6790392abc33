import type { GenreRules, Sheet } from "./contract.js";
import { printedFields } from "./print.js";
import type { Puzzle } from "./puzzle.js";
import { type Place, PuzzleError, quote } from "./text/errors.js";
import { refuseLongText } from "./text/limits.js";
import { fieldName } from "./text/names.js";

const VERSION = 1;

/**
 * A sheet as one line of JSON. It holds the fields of the `.gp` file, in their notation, and not the puzzle's
 * properties: those are free to change, while stored files must open for ever.
 */
export function writeJson<P extends Puzzle, S>(genre: GenreRules<P, S>, sheet: Sheet<P, S>): string {
  const shapes = new Map([...genre.fields].map(([property, { shape }]) => [fieldName(property), shape.kind]));
  const entries = printedFields(genre.definition, genre.fields, sheet).map(([name, text]) => {
    const rows = text.split("\n").map((line) => line.trim().split(/ +/));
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
export function readJson(text: string): JsonSheet {
  const placeOf = (name: string): Place => placeAt(text, Math.max(0, text.indexOf(`${JSON.stringify(name)}:`)));
  const { format, version, genre, ...rest } = parseObject(text);
  if (format !== "gp") throw new PuzzleError('this JSON is no puzzle: expected "format": "gp"', placeOf("format"));
  if (version !== VERSION)
    throw new PuzzleError(
      `found version ${quote(`${JSON.stringify(version)}`)} of the JSON form, expected ${VERSION}`,
      placeOf("version"),
    );
  if (typeof genre !== "string") throw new PuzzleError('expected "genre" to name a genre', placeOf("genre"));
  const fields = Object.entries(rest).map(([name, value]) => {
    const written = fieldText(value);
    if (written === undefined)
      throw new PuzzleError(`expected ${quote(name)} to be text, a list of items, or a list of rows`, placeOf(name));
    return [name, written];
  });
  return {
    genre,
    read(rules, supplied) {
      try {
        return rules.read(`genre: ${rules.id}`, { ...supplied, ...Object.fromEntries(fields) });
      } catch (error) {
        throw error instanceof PuzzleError ? new PuzzleError(error.message) : error;
      }
    },
  };
}

function placeAt(text: string, offset: number): Place {
  const lines = text.slice(0, offset).split("\n");
  return { line: lines.length, column: lines[lines.length - 1].length + 1 };
}

function parseObject(text: string): Record<string, unknown> {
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
