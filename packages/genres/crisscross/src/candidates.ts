import { graphemes } from "@gp/genre/rules";
import type { Grid, Line } from "@gp/grid";
import type { Model } from "@gp/solver";
import { type Crisscross, slotsOf } from "./parse.js";

/** A word, once however often it is listed. */
export interface Word {
  /** Each character's place in the alphabet. */
  readonly letters: readonly number[];
  copies: number;
}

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
    else words.set(text, { letters: graphemes(text).map(letterOf), copies: 1 });
  }
  return { alphabet: [...alphabet.keys()], words: [...words.values()] };
}

/** The runs of cells, each with all the words of its length. */
export function slotsFor(puzzle: Crisscross, words: readonly Word[]): Slot[] {
  const byLength: Word[][] = [];
  for (const word of words) {
    byLength[word.letters.length] ??= [];
    byLength[word.letters.length].push(word);
  }
  return slotsOf(puzzle).map((cells) => ({ cells, words: byLength[cells.length] ?? [] }));
}

/** Whether there are as many words as slots of each length. */
export function lengthsAgree(slots: readonly Slot[], words: readonly Word[]): boolean {
  const spare: number[] = [];
  for (const { letters, copies } of words) spare[letters.length] = (spare[letters.length] ?? 0) + copies;
  for (const { cells } of slots) spare[cells.length] = (spare[cells.length] ?? 0) - 1;
  return spare.every((count) => count === 0);
}

/** One bit for a letter. In an alphabet of more than 32, some share a bit, which only keeps a few words too many. */
const bitOf = (letter: number): number => 1 << (letter & 31);

/**
 * Strikes out the words that clash with a given letter or with all that could cross them, or are used up elsewhere.
 * Returns the letters that the remaining words offer each cell.
 */
export function narrow(model: Model, slots: readonly Slot[], givens: Grid<number | null>): number[][] {
  const allowed = givens.map((letter) => (letter === null ? -1 : bitOf(letter)));
  const placed = new Map<Word, number>();
  let open = slots;
  const fits = (word: Word, cells: Line): boolean => {
    for (let place = 0; place < cells.length; place++)
      if (!(allowed[cells[place]] & bitOf(word.letters[place]))) return false;
    return placed.get(word) !== word.copies;
  };
  for (let changed = true, isFirstPass = true; changed; isFirstPass = false) {
    changed = false;
    open = open.filter((slot) => {
      const { cells } = slot;
      model.spend(slot.words.length);
      const words = slot.words.filter((word) => fits(word, cells));
      if (!isFirstPass && words.length === slot.words.length) return true;
      changed = true;
      slot.words = words;
      for (let place = 0; place < cells.length; place++) {
        let offered = 0;
        for (const word of words) offered |= bitOf(word.letters[place]);
        allowed[cells[place]] = offered;
      }
      if (words.length === 1) placed.set(words[0], (placed.get(words[0]) ?? 0) + 1);
      return words.length > 1;
    });
  }
  return lettersOffered(model, slots, givens);
}

function lettersOffered(model: Model, slots: readonly Slot[], grid: Grid<unknown>): number[][] {
  const offered = grid.map((): number[] => []);
  for (const { cells, words } of slots) {
    model.spend(words.length);
    cells.forEach((cell, place) => {
      for (const { letters } of words) if (!offered[cell].includes(letters[place])) offered[cell].push(letters[place]);
    });
  }
  return offered;
}
