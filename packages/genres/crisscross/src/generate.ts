import type { Generator } from "@gp/genre";
import { graphemes } from "@gp/genre/rules";
import { cellCount, columnsOf, makeGrid, rowsOf } from "@gp/grid";
import { word } from "./characters.js";
import { crossingEntries, type Entry, openingsOn } from "./crossings.js";
import { WORDS } from "./dictionary.js";
import type { Crisscross, CrisscrossSolution } from "./parse.js";
import type { CrisscrossVariables } from "./solve.js";

/** How many words that fit are compared before one is written. More give more crossings. */
const WORDS_COMPARED = 16;
/** A draft draws no more than this from a long list. */
const WORDS_PER_CELL = 10;

const tidied = (typed: string): string => word.read(typed) ?? "";
const fits = (text: string, longest: number): boolean =>
  graphemes(text).length > 1 && graphemes(text).length <= longest;
const worth = ({ crossings, cells }: Entry): number => 4 * crossings + cells.length;
const better = (one: Entry, other: Entry): Entry => (worth(other) > worth(one) ? other : one);

export const generator: Generator<Crisscross, CrisscrossSolution, CrisscrossVariables> = {
  size: { rows: 13, columns: 13 },
  refuse({ rows, columns }, words) {
    if (Math.min(rows, columns) < 3) return "a CrissCross needs three rows and three columns";
    const longest = Math.max(rows, columns);
    if (!words) return undefined;
    const usable = [...new Set(words.map(tidied))].filter((text) => fits(text, longest));
    if (usable.length < 2) return `the list needs at least two words of 2 to ${longest} letters or digits`;
    const characters = usable.flatMap((text) => [...new Set(graphemes(text))]);
    return new Set(characters).size === characters.length ? "no two of the words can cross" : undefined;
  },
  // Words are written one by one, each across those before it, until none fits.
  draft({ size, random, blank, checkTime, words = WORDS.split(" ") }) {
    const line = random.pick(size.columns >= size.rows ? rowsOf(size) : columnsOf(size));
    const unused = new Map<string, readonly string[]>();
    for (const typed of random.shuffled(words)) {
      checkTime();
      const text = tidied(typed);
      if (fits(text, line.length)) unused.set(text, graphemes(text));
      if (unused.size === WORDS_PER_CELL * cellCount(size)) break;
    }
    const [first] = unused.values();
    if (!first) return undefined;

    const solution = makeGrid(size, () => "#");
    const placed: string[] = [];
    const start = random.below(line.length - first.length + 1);
    let entries: Entry[] = [{ characters: first, cells: line.slice(start, start + first.length), crossings: 0 }];
    while (entries.length > 0) {
      const { characters, cells } = entries.reduce(better);
      cells.forEach((cell, place) => {
        solution[cell] = characters[place];
      });
      placed.push(characters.join(""));
      unused.delete(characters.join(""));
      const openings = openingsOn(size, solution, random);
      entries = [];
      for (const candidate of random.shuffled([...unused.values()])) {
        checkTime();
        const found = crossingEntries(size, solution, openings, candidate);
        if (found.length > 0) entries.push(found.reduce(better));
        if (entries.length === WORDS_COMPARED) break;
      }
    }
    const grid = solution.map((character) => (character === "#" ? "#" : null));
    return placed.length > 1 ? { puzzle: blank({ words: placed.sort(), grid }), solution } : undefined;
  },
};
