import { type Field, fieldName, type GenreRules, type Puzzle, PuzzleError, type Sheet } from "@gp/genre/rules";
import { type Size, times } from "@gp/grid";

/** An empty cell, or a line with no clue. */
export const EMPTY = ".";

export const QUESTION_DROPPED = "a question mark in place of a number is read as no clue";

/** A puzzle as the words of its `.gp` file, by field. Links are made from these, so they need no genre's types. */
export interface Transcript extends Size {
  readonly fields: Record<string, readonly string[] | undefined>;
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

export function fieldNamed(genre: GenreRules, name: string): Field<unknown> | undefined {
  return [...genre.fields].find(([property]) => fieldName(property) === name)?.[1];
}

function roughText(genre: GenreRules, { rows, columns, fields }: Transcript): string {
  const lines = [`rows: ${rows}`, `columns: ${columns}`];
  for (const [name, words] of Object.entries(fields)) {
    if (!words) continue;
    const kind = fieldNamed(genre, name)?.shape.kind;
    if (kind !== "cells" && kind !== "regions") lines.push(`${name}: ${words.join(" ")}`);
    else lines.push(`${name}:`, ...times(rows, (row) => words.slice(row * columns, (row + 1) * columns).join(" ")));
  }
  return lines.join("\n");
}

/** The genre's own reader checks the words, so a link gives nothing that a file could not. */
export function readTranscript(
  genre: GenreRules,
  transcript: Transcript,
  supplied?: Readonly<Record<string, string>>,
): Sheet {
  try {
    return genre.read(roughText(genre, transcript), supplied);
  } catch (error) {
    // The place would be one in a text that the user has never seen.
    throw error instanceof PuzzleError ? new PuzzleError(error.message) : error;
  }
}
