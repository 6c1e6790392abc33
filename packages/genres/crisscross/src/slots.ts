import { graphemes } from "@gp/genre/rules";
import { columnsOf, type Line, rowsOf, runsOf } from "@gp/grid";
import type { Crisscross } from "./parse.js";

/** A word, once however often it is listed. */
export interface Word {
  readonly text: string;
  /** Each character's place in the alphabet. */
  readonly letters: readonly number[];
  copies: number;
}

/** A run of two cells or more. */
export interface Slot {
  readonly cells: Line;
  /** The words that it may hold. */
  words: readonly Word[];
}

/** The characters that occur in the list, and its words spelt by their places among them. */
export function readWords(puzzle: Crisscross): { alphabet: string[]; words: Word[] } {
  const alphabet = new Map<string, number>();
  const words = new Map<string, Word>();
  const letterOf = (character: string): number => {
    if (!alphabet.has(character)) alphabet.set(character, alphabet.size);
    return alphabet.get(character) as number;
  };
  for (const text of puzzle.words) {
    const word = words.get(text);
    if (word) word.copies++;
    else words.set(text, { text, letters: graphemes(text).map(letterOf), copies: 1 });
  }
  return { alphabet: [...alphabet.keys()], words: [...words.values()] };
}

/** Across and then down, each with all the words of its length. */
export function slotsFor(puzzle: Crisscross, words: readonly Word[]): Slot[] {
  const byLength: Word[][] = [];
  for (const word of words) {
    byLength[word.letters.length] ??= [];
    byLength[word.letters.length].push(word);
  }
  return [...rowsOf(puzzle), ...columnsOf(puzzle)]
    .flatMap((line) => runsOf(line, (cell) => puzzle.grid[cell] !== "#"))
    .filter((cells) => cells.length > 1)
    .map((cells) => ({ cells, words: byLength[cells.length] ?? [] }));
}

/** The lengths of which there are not as many words as slots. */
export function unevenLengths(slots: readonly Slot[], words: readonly Word[]): number[] {
  const spare: number[] = [];
  for (const { letters, copies } of words) spare[letters.length] = (spare[letters.length] ?? 0) + copies;
  for (const { cells } of slots) spare[cells.length] = (spare[cells.length] ?? 0) - 1;
  return spare.flatMap((count, length) => (count === 0 ? [] : length));
}
