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
const MOST_LISTED = 6;

const span = (size: Size, { cells }: Slot): string =>
  `${cellName(size, cells[0])}–${cellName(size, cells[cells.length - 1])}`;
const few = (items: readonly string[], conjunction?: string): string =>
  listed(
    items.length > MOST_LISTED ? [...items.slice(0, MOST_LISTED - 1), `${items.length - MOST_LISTED + 1} more`] : items,
    conjunction,
  );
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
  /** With its letters so far: `the run r1c1–r1c4 (?I?S)`. */
  function shown({ knows }: View): string {
    const written = cells.map((cell) => characters[cell].values.find((each) => knows(characters[cell].is(each))));
    return written.some(Boolean) ? `${name} (${written.map((each) => each ?? "?").join("")})` : name;
  }
  return {
    name,
    cells,
    technique: (position) => (left(position).length > 1 ? techniqueOfWays(left(position).length) : ONLY_WORD),
    explain(view) {
      const open = left(view);
      if (open.length > 1) return `the words left for ${shown(view)} are ${few(open)}, so ${view.claim}`;
      const only = words.length === 1 ? `the only word of ${cells.length} letters` : "the only word left that fits";
      return `${shown(view)} takes ${open[0]}, ${only}`;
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
