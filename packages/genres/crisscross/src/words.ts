import { listed } from "@gp/genre";
import { type Cell, cellName, type Grid, type Size } from "@gp/grid";
import {
  type Choice,
  counted,
  type Instance,
  type Literal,
  type Notion,
  not,
  type Position,
  TECHNIQUES,
  type Technique,
  techniqueOfWays,
  type View,
} from "@gp/solver";
import type { Slot, Word } from "./slots.js";

/** The slots that a word could go in, each with the literal that says it does. */
export type Places = { readonly slot: Slot; readonly literal: Literal }[];

const ONLY_WORD: Technique = { name: "only word for a run", cost: 1 };
const ONLY_RUN: Technique = { name: "only run for a word", cost: 3 };
/** It takes a list of the words for one run, and mostly a look at the run that crosses it. */
const SHARED_LETTERS: Technique = { name: "shared letters", cost: 4 };
const MOST_LISTED = 6;
const MOST_WORDS_LISTED = 12;
const MOST_CELLS_SPELT = 3;

const span = (size: Size, { cells }: Slot): string =>
  `${cellName(size, cells[0])}–${cellName(size, cells[cells.length - 1])}`;
const few = (items: readonly string[], most = MOST_LISTED): string =>
  listed(items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : items);
const often = (count: number): string => ["never", "once", "twice"][count] ?? `${count} times`;
const noRunFor = ({ text, letters }: Word): string =>
  `the word ${text} has ${counted(letters.length, "letter")}, and no run is of that length`;
const noWordFor = (size: Size, slot: Slot): string =>
  `the run ${span(size, slot)} has ${slot.cells.length} cells, and no word is of that length`;

export const spellingWords = (size: Size, slot: Slot, { text }: Word): Notion => ({
  cells: slot.cells,
  holds: `${text} goes in ${span(size, slot)}`,
  fails: `${text} does not go in ${span(size, slot)}`,
  among: `words for ${span(size, slot)}`,
});

export const givenWords = (size: Size, cell: Cell, given: string): Instance => ({
  name: `the ${given} at ${cellName(size, cell)}`,
  technique: TECHNIQUES.evident,
  broken: () => `no word can bring the ${given} that is given at ${cellName(size, cell)}`,
});

export const loneCellWords = (size: Size, cell: Cell): Instance => ({
  name: cellName(size, cell),
  cells: [cell],
  broken: () => `${cellName(size, cell)} lies in no run, so it is part of no word`,
});

export function slotWords(
  size: Size,
  characters: Grid<Choice<string>>,
  slot: Slot,
  spells: readonly Literal[],
): Instance {
  const { cells, words } = slot;
  const name = `the run ${span(size, slot)}`;
  const left = ({ knows }: Position): string[] =>
    words.filter((_, index) => !knows(not(spells[index]))).map(({ text }) => text);
  function limitAt({ knows }: View, cell: Cell): string {
    const { values, literals } = characters[cell];
    const out = values.filter((_, index) => knows(not(literals[index])));
    const open = values.filter((each) => !out.includes(each));
    return `${out.length < open.length ? `no ${listed(out.sort(), "or")}` : listed(open.sort(), "or")} at ${cellName(size, cell)}`;
  }
  /** With its letters so far, and what crossing runs leave of the others: `the run r1c1–r1c4 (?I??, with S or T at r1c4)`. */
  function shown(view: View): string {
    const { knows, uses } = view;
    const written = cells.map((cell) => characters[cell].values.find((each) => knows(characters[cell].is(each))));
    const limits = cells
      .filter((cell, place) => !written[place] && characters[cell].literals.some((each) => uses(not(each))))
      .map((cell) => limitAt(view, cell));
    const pattern = written.some(Boolean) ? [written.map((each) => each ?? "?").join("")] : [];
    const notes = limits.length > 0 ? [...pattern, `with ${limits.join(", and ")}`] : pattern;
    return notes.length > 0 ? `${name} (${notes.join(", ")})` : name;
  }
  /** The letters that are left say more shortly what a step rules out. */
  function outcome(view: View): string {
    const decides = cells.some((cell) => characters[cell].literals.some(view.concludes));
    const limited = cells.filter((cell) => characters[cell].literals.some((each) => view.concludes(not(each))));
    if (decides || limited.length === 0) return `so ${view.claim}`;
    if (limited.length > MOST_CELLS_SPELT) return `which limits the letters at ${view.name(limited)}`;
    const open = words.filter((_, index) => !view.knows(not(spells[index])));
    const offers = limited.map((cell) => {
      const letters = new Set(open.map((word) => characters[cell].values[word.letters[cells.indexOf(cell)]]));
      return `${cellName(size, cell)} holds ${listed([...letters].sort(), "or")}`;
    });
    return `so ${offers.join(", and ")}`;
  }
  return {
    name,
    cells,
    technique(position) {
      const { length } = left(position);
      return length <= 1
        ? ONLY_WORD
        : { ...SHARED_LETTERS, cost: Math.max(SHARED_LETTERS.cost, techniqueOfWays(length).cost) };
    },
    explain(view) {
      const open = left(view);
      if (open.length > 1)
        return `the words left for ${shown(view)} are ${few(open, MOST_WORDS_LISTED)}, ${outcome(view)}`;
      const only = words.length === 1 ? `the only word of ${cells.length} letters` : "the only word left that fits";
      const isWritten = cells.some((cell) => characters[cell].literals.some(view.concludes));
      return isWritten
        ? `${shown(view)} takes ${open[0]}, ${only}`
        : `only ${open[0]} is left for ${shown(view)}, so ${view.claim}`;
    },
    broken: (view) => (words.length === 0 ? noWordFor(size, slot) : `no word is left that fits ${shown(view)}`),
  };
}

/** A word that has been placed is crossed off the list, which nobody needs telling. */
export const usedUpWords = (size: Size, { text, copies }: Word, places: Places): Instance => ({
  name: `the word ${text}`,
  technique: TECHNIQUES.evident,
  broken({ knows }) {
    const taken = places.filter(({ literal }) => knows(literal)).map(({ slot }) => span(size, slot));
    return `the word ${text} is listed only ${often(copies)}, but is needed ${taken.length > copies ? `in ${few(taken)}` : "more often"}`;
  },
});

export function placeWords(size: Size, word: Word, places: Places): Instance {
  const { text, copies } = word;
  const name = `the word ${text}`;
  const left = ({ knows }: Position): string[] =>
    places.filter(({ literal }) => !knows(not(literal))).map(({ slot }) => span(size, slot));
  const subject = copies > 1 ? `${name} is listed ${often(copies)}, and` : name;
  return {
    name,
    technique: ONLY_RUN,
    explain: (view) => `${subject} fits nowhere but in ${few(left(view))}, so it goes there`,
    broken(view) {
      if (places.length === 0) return noRunFor(word);
      return left(view).length > 0
        ? `${subject} fits only in ${few(left(view))}`
        : `${name} fits in none of the runs of ${word.letters.length} cells`;
    },
  };
}

export function lengthWords(size: Size, slots: readonly Slot[], words: readonly Word[], length: number): Instance {
  const runs = slots.filter(({ cells }) => cells.length === length);
  const own = words.filter(({ letters }) => letters.length === length);
  const texts = own.flatMap(({ text, copies }) => new Array<string>(copies).fill(text));
  return {
    name: `the words of ${counted(length, "letter")}`,
    cells: runs.flatMap(({ cells }) => cells),
    broken() {
      if (runs.length === 0) return noRunFor(own[0]);
      if (own.length === 0) return noWordFor(size, runs[0]);
      const places = few(runs.map((slot) => span(size, slot)));
      return `the list has ${counted(texts.length, "word")} of ${length} letters (${few(texts)}), but the grid has ${counted(runs.length, "run")} of that length (${places})`;
    },
  };
}
