import { fieldName, type GenreRules, type Puzzle, PuzzleError } from "@gp/genre/rules";
import { type Size, times } from "@gp/grid";

/** An empty cell, or a line with no clue. */
export const EMPTY = ".";

/** A puzzle as the words of its `.gp` file, by field. Links are made from these, so they need no genre's types. */
export interface Transcript extends Size {
  readonly fields: Record<string, readonly string[] | undefined>;
}

/** What a link turned out to hold. */
export interface Imported {
  readonly genre: GenreRules;
  readonly transcript: Transcript;
  readonly notes: readonly string[];
}

export const blanks = (count: number): string[] => times(count, () => EMPTY);

function expandRange(word: string): string[] {
  if (!/^\d+-\d+$/.test(word)) return [word];
  const [first, last] = word.split("-").map(Number);
  return times(last - first + 1, (index) => `${first + index}`);
}

export function transcribe(genre: GenreRules, puzzle: Puzzle): Transcript {
  const values = new Map<string, unknown>(Object.entries(puzzle));
  const fields = [...genre.fields].map(([property, field]) => [
    fieldName(property),
    field.write(values.get(property), puzzle)?.match(/\S+/g)?.flatMap(expandRange),
  ]);
  return { rows: puzzle.rows, columns: puzzle.columns, fields: Object.fromEntries(fields) };
}

function roughText({ rows, columns, fields }: Transcript): string {
  const lines = [`rows: ${rows}`, `columns: ${columns}`];
  for (const [name, words] of Object.entries(fields)) {
    if (!words) continue;
    if (name !== "grid" && name !== "regions") lines.push(`${name}: ${words.join(" ")}`);
    else lines.push(`${name}:`, ...times(rows, (row) => words.slice(row * columns, (row + 1) * columns).join(" ")));
  }
  return lines.join("\n");
}

/** The clean `.gp` text. The genre's own reader checks it, so a link gives nothing that a file could not. */
export function cleanText(
  genre: GenreRules,
  transcript: Transcript,
  supplied?: Readonly<Record<string, string>>,
): string {
  try {
    const sheet = genre.read(roughText(transcript), supplied);
    return genre.print(sheet.puzzle, sheet);
  } catch (error) {
    // The place would be one in a text that the user has never seen.
    throw error instanceof PuzzleError ? new PuzzleError(error.message) : error;
  }
}
