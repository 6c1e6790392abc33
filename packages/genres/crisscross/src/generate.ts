import type { Generator } from "@gp/genre";
import { graphemes } from "@gp/genre/rules";
import { cellCount, columnsOf, type Line, rowsOf, runsOf, type Size } from "@gp/grid";
import { word } from "./characters.js";
import { crossingEntries, type Entry, openingsOn } from "./crossings.js";
import { ALIKE_WORDS, WORDS } from "./dictionary.js";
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

const holesIn = (solution: CrisscrossSolution): (string | null)[] =>
  solution.map((character) => (character === "#" ? "#" : null));
const slotsIn = (size: Size, solution: CrisscrossSolution): Line[] =>
  [...rowsOf(size), ...columnsOf(size)]
    .flatMap((line) => runsOf(line, (cell) => solution[cell] !== "#"))
    .filter(({ length }) => length > 1);
const wordsIn = (size: Size, solution: CrisscrossSolution): string[] =>
  slotsIn(size, solution)
    .map((slot) => slot.map((cell) => solution[cell]).join(""))
    .sort();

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
  impliedBy: (solution, size) => ({ words: wordsIn(size, solution), grid: holesIn(solution) }),
  refuseSketch: ({ stated }) =>
    stated?.grid?.includes("#") && !stated.words ? "words are not found for a drawn grid: list them too" : undefined,
  // Words are written one by one, each across those before it, until none fits.
  draft({ size, random, blank, checkTime, sample, wanted, aim, sketch, words: brought }) {
    const { grid: stated = [], words: listed } = sketch.stated ?? {};
    if (stated.includes("#")) {
      const solution = sample(blank());
      return solution && { puzzle: blank(), solution };
    }
    // Words that are alike in length leave more to work out.
    const [length, spread] = [4 + random.below(3), aim === "easy" ? Infinity : random.below(3)];
    const own =
      ALIKE_WORDS[aim]?.split(" ") ?? WORDS.split(" ").filter((text) => Math.abs(text.length - length) <= spread);
    const words = listed ?? brought ?? own;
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

    const solution = wanted.cells.map((mark, cell) => `${mark ?? stated[cell] ?? "#"}`);
    for (const text of wordsIn(size, solution)) unused.delete(text);
    const start = random.below(line.length - first.length + 1);
    // Where the sketch has begun, there is no first word to write.
    const opening = solution.every((character) => character === "#") ? first : [];
    let entries: Entry[] = [{ characters: opening, cells: line.slice(start, start + opening.length), crossings: 0 }];
    while (entries.length > 0) {
      const { characters, cells } = entries.reduce(better);
      cells.forEach((cell, place) => {
        solution[cell] = characters[place];
      });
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
    const placed = wordsIn(size, solution);
    const isWhole = placed.length >= (listed?.length ?? 2);
    return isWhole ? { puzzle: blank({ words: placed, grid: holesIn(solution) }), solution } : undefined;
  },

  // A word gives way to another that has the same letters where it is crossed.
  vary({ puzzle, solution: before }, cell, { size, random, blank, aim, words: brought }) {
    const slots = slotsIn(size, before);
    const slot = random.pick(slots.filter((each) => before[cell] === "#" || each.includes(cell)));
    if (!slot) return undefined;
    const isCrossed = slot.map((each) => slots.some((other) => other !== slot && other.includes(each)));
    const suits = (characters: readonly string[]): boolean =>
      characters.length === slot.length &&
      slot.every((each, place) => !isCrossed[place] || before[each] === characters[place]);
    const characters = random
      .shuffled(brought ?? (ALIKE_WORDS[aim] ?? WORDS).split(" "))
      .slice(0, WORDS_PER_CELL * cellCount(size))
      .map(tidied)
      .flatMap((text) => (puzzle.words.includes(text) ? [] : [graphemes(text)]))
      .find(suits);
    if (!characters) return undefined;
    const solution = before.map((character, each) => characters[slot.indexOf(each)] ?? character);
    return { puzzle: blank({ words: wordsIn(size, solution), grid: holesIn(solution) }), solution };
  },
};
