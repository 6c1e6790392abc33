import type { Grid, Line } from "@gp/grid";
import type { Model } from "@gp/solver";
import type { Slot, Word } from "./slots.js";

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
