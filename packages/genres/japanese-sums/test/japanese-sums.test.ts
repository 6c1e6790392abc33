import { times } from "@gp/grid";
import { allGrids, testGenre } from "@gp/testkit";
import { expect, test } from "vitest";
import { japaneseSums } from "../src/index.js";

testGenre(japaneseSums, {
  tiny(random) {
    const size = random.pick([
      { rows: 2, columns: 2 },
      { rows: 1, columns: 5 },
      { rows: 3, columns: 2 },
    ]);
    const unknowns = [["?"], ["?", "?"], [0, "?"], ["?", 2], []];
    const clues = (count) => times(count, () => (random.chance(0.2) ? random.pick(unknowns) : null));
    const numbers = random.shuffled([0, 1, 2, 3]).slice(size.rows === 3 ? 2 : 1);
    return japaneseSums.blank(size, { numbers, top: clues(size.columns), left: clues(size.rows) });
  },
  candidates: (puzzle) => allGrids(puzzle, [...puzzle.numbers, "."]),
  adjust(moved, { flipsRows, flipsColumns, transposes }) {
    const reversed = (clues, flips) => clues.map((sums) => (flips ? (sums?.toReversed() ?? null) : sums));
    return {
      ...moved,
      top: reversed(moved.top, transposes ? flipsColumns : flipsRows),
      left: reversed(moved.left, transposes ? flipsRows : flipsColumns),
    };
  },
  broken: {
    listed: "numbers: 1 2\ngrid: . .\nsolution: 1 3",
    "no-repeat": "numbers: 1 2\ngrid: . . .\nsolution: 1 . 1",
    sums: "numbers: 1 2\nleft: 2,1\ngrid: . . .\nsolution: 1 . 2",
    given: "numbers: 1 2\ngrid: x .\nsolution: 1 .",
  },
});

test.each([
  ["a ? is one whole group", "1 2", "?", 2, 6],
  ["a ? is never 0, but may hold a 0", "0 1", "?", 2, 4],
  ["a 0 alone is a group", "0 1", "0,1", 3, 1],
  ["a 0 fills its cell", "0-2", "3", 3, 10],
  ["none leaves the line empty", "1 2", "none", 3, 1],
  ["a line without a clue is free", "1 2", ".", 2, 7],
  ["a sum out of reach cannot work", "1-9", "999999", 9, 0],
  ["sums worth more than a long list cannot work", "1-15", "60,61", 17, 0],
  ["too many groups cannot work", "1-9", times(80, () => "?").join(), 50, 0],
  ["a long list still forbids repeats", "1-30", "58", 2, 2],
  ["large numbers work", "1 500000 499999 7 8", "999999,?", 4, 6],
])("%s", (_, numbers, clue, columns, count) => {
  const puzzle = japaneseSums.parse(`numbers: ${numbers}\nleft: ${clue}\ncolumns: ${columns}`);
  expect(japaneseSums.count(puzzle).count).toBe(count);
});

test.each([
  ["numbers: 1-3\nleft: 1, 2\ncolumns: 3", 'found "1,", expected sums joined by commas'],
  ["numbers: 1-3 2\ngrid: .", '"2" is listed twice'],
  ["numbers: 1-3\nrows: 51\ncolumns: 3", "the limit for Japanese Sums is 50"],
])("%j is an error", (text, message) => {
  expect(() => japaneseSums.parse(text)).toThrow(message);
});

test("a solution may cross its empty cells", () => {
  expect(japaneseSums.parseSolution(japaneseSums.parse("numbers: 1\ngrid: × . ."), "x 1 X")).toEqual([".", 1, "."]);
});
