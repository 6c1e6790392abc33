import { makeGrid, SYMMETRIES, times } from "@gp/grid";
import { allGrids, testGenre } from "@gp/testkit";
import { expect, test } from "vitest";
import { crisscross } from "../src/index.js";
import { slotsFor } from "../src/slots.js";

const LETTERS = ["A", "Ж", "Q̃"];

testGenre(crisscross, {
  tiny(random) {
    const size = { rows: 2, columns: 3 };
    const layout = crisscross.blank(size, { grid: makeGrid(size, () => (random.chance(0.2) ? "#" : null)) });
    const filling = makeGrid(size, () => random.pick(LETTERS));
    const words = slotsFor(layout, []).map(({ cells }) => cells.map((cell) => filling[cell]).join(""));
    return { ...layout, words: random.chance(0.1) ? words.slice(1) : words };
  },
  candidates: (puzzle) =>
    allGrids(puzzle, [...LETTERS, "#"], (start) => (start.at(-1) === "#") === (puzzle.grid[start.length - 1] === "#")),
  symmetries: SYMMETRIES.filter(({ flipsRows, flipsColumns }) => !flipsRows && !flipsColumns),
  broken: {
    word: "words: AB\ngrid: . .\nsolution: B A",
    "word-count": "words: AB CD\ngrid: . . # . .\nsolution: A B # A B",
    given: "words: AB\ngrid: B .\nsolution: A B",
  },
});

test.each([
  ["a word listed twice is placed twice, and counted once", "AB ab", ". . # . .", 1],
  ["two words may change places", "AB CD", ". . # . .", 2],
  ["a spare word cannot work", "AB CD", ". .", 0],
  ["a word of one character is spare", "AB C", ". . # .", 0],
  ["a lone cell cannot work", "AB", ". . # A", 0],
  ["a word fills its whole run", "AB", ". . .", 0],
  ["a given that no word has cannot work", "AB", "Z .", 0],
  ["a given x is a letter", "ox", ". x", 1],
])("%s", (_, words, grid, count) => {
  expect(crisscross.count(crisscross.parse(`words: ${words}\ngrid: ${grid}`)).count).toBe(count);
});

test.each([
  ["e\u0301te\u0301", "é..", "ÉTÉ"],
  ["q\u0303a", ".A", "Q\u0303A"],
  ["οδος", "...σ", "ΟΔΟΣ"],
  ["Fuß", "..ẞ", "FUẞ"],
  ["किक", "कि.", "किक"],
  ["👩‍🔬7", "..", "👩‍🔬7"],
])("%s takes one cell for each character, in any case", (word, grid, key) => {
  const puzzle = crisscross.parse(`words: ${word}\ngrid: ${grid}`);
  const { solution } = crisscross.solve(puzzle);
  expect(crisscross.answer(puzzle, solution)).toBe(key);
  expect(crisscross.checkAnswer(puzzle, solution, word)).toBe(true);
});

test("an alphabet may be large", () => {
  const signs = times(40, (index) => String.fromCodePoint(0x4e00 + index));
  const words = times(20, (index) => signs[2 * index] + signs[2 * index + 1]);
  const grid = words.map((word) => `${word[0]}.`).join("#");
  const puzzle = crisscross.parse(`words: ${words.join(" ")}\ngrid: ${grid}`);
  expect(crisscross.solve(puzzle)).toEqual({ status: "unique", solution: [...words.join("#")] });
});

test("one word too many is seen without search", () => {
  const words = times(21, (index) => `${100 + index}`);
  const puzzle = crisscross.parse(`words: ${words.join(" ")}\ngrid:\n${". . .\n# # #\n".repeat(20)}`);
  expect(crisscross.solve(puzzle).status).toBe("none");
});

test.each([
  ["A B C", "r1c3 is no cell"],
  ["A # #", "r1c2 holds no character"],
  [". B #", "r1c1 holds no character"],
])("the solution %s breaks a rule", (text, fault) => {
  const { puzzle, solution } = crisscross.read(`words: AB\ngrid: . . #\nsolution: ${text}`);
  expect(crisscross.validate(puzzle, solution)[0].message).toContain(fault);
});

test("only given characters are clues", () => {
  expect(crisscross.clues(crisscross.parse("words: AB\ngrid: A . #")).map(({ text }) => text)).toEqual(["A"]);
});

test.each([
  ["words: AB X-RAY\ngrid: . .", "X-RAY", 1, 11],
  ["words: AB\ngrid: . AB", "one character", 2, 9],
  ["words: AB\ngrid: . . #\nanswer-cells: r1c3", "answer-cells", 2, 11],
])("%j is an error with its place", (text, fault, line, column) => {
  expect(() => crisscross.parse(text)).toThrow(
    expect.objectContaining({ message: expect.stringContaining(fault), line, column }),
  );
});
