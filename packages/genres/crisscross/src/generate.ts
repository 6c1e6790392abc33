import type { Generator } from "@gp/genre";
import { graphemes } from "@gp/genre/rules";
import { type Cell, columnsOf, type Line, makeGrid, neighbours, rowsOf, type Size } from "@gp/grid";
import { word as wordNotation } from "./characters.js";
import type { Crisscross, CrisscrossSolution } from "./parse.js";
import type { CrisscrossVariables } from "./solve.js";
import { WORDS } from "./words.js";

/** How many words that fit are compared before one is written. More give more crossings. */
const WORDS_COMPARED = 12;

interface Entry {
  readonly characters: readonly string[];
  readonly cells: Line;
  readonly crossings: number;
}

export const generator: Generator<Crisscross, CrisscrossSolution, CrisscrossVariables> = {
  size: { rows: 13, columns: 13 },
  refuse: (size) =>
    Math.max(size.rows, size.columns) < 3 ? "a CrissCross needs three rows or three columns" : undefined,
  // Words are written one by one, each across those before it, until none fits.
  draft({ size, random, blank, checkTime, words = WORDS.split(" ") }) {
    const readable = new Set(words.flatMap((text) => wordNotation.read(text) ?? []));
    const unused = new Set<readonly string[]>([...readable].map(graphemes).filter(({ length }) => length > 1));
    const solution = makeGrid(size, () => "#");
    const placed: string[] = [];
    while (true) {
      const entries: Entry[] = [];
      const lines = random.shuffled([...rowsOf(size), ...columnsOf(size)]);
      for (const characters of random.shuffled([...unused])) {
        checkTime();
        const found = lines.flatMap((line) => entriesAlong(size, solution, line, characters));
        const joined = found.filter(({ crossings }) => crossings > 0 || placed.length === 0);
        if (joined.length > 0 && entries.push(best(joined)) === WORDS_COMPARED) break;
      }
      if (entries.length === 0) break;
      const { characters, cells } = best(entries);
      cells.forEach((cell, place) => {
        solution[cell] = characters[place];
      });
      unused.delete(characters);
      placed.push(characters.join(""));
    }
    if (placed.length === 0) return undefined;
    const grid = solution.map((character) => (character === "#" ? "#" : null));
    return { puzzle: blank({ words: placed.sort(), grid }), solution };
  },
};

const worth = ({ crossings, cells }: Entry): number => 4 * crossings + cells.length;
const best = (entries: readonly Entry[]): Entry =>
  entries.reduce((one, other) => (worth(other) > worth(one) ? other : one));

/** The places in a line where a word touches other words only by crossing them. */
function entriesAlong(size: Size, board: CrisscrossSolution, line: Line, characters: readonly string[]): Entry[] {
  const adjacent = neighbours(size);
  const isFree = (cell: Cell | undefined): boolean => cell === undefined || board[cell] === "#";
  const entries: Entry[] = [];
  for (let start = 0; start + characters.length <= line.length; start++) {
    if (!isFree(line[start - 1]) || !isFree(line[start + characters.length])) continue;
    const fits = characters.every((character, place) => {
      const [before, cell, after] = [line[start + place - 1], line[start + place], line[start + place + 1]];
      if (!isFree(cell)) return board[cell] === character && isFree(before);
      return adjacent[cell].every((other) => other === before || other === after || isFree(other));
    });
    if (!fits) continue;
    const cells = line.slice(start, start + characters.length);
    entries.push({ characters, cells, crossings: cells.filter((cell) => !isFree(cell)).length });
  }
  return entries;
}
