import { cells, makeGrid } from "@gp/grid";
import { allPartitions, testGenre } from "@gp/testkit";
import { expect, test } from "vitest";
import { countries } from "../src/index.js";

const sizes = [
  { rows: 3, columns: 3 },
  { rows: 2, columns: 4 },
  { rows: 5, columns: 1 },
];
const partitions = new Map(sizes.map((size) => [size.rows, [...allPartitions(size)]]));

testGenre(countries, {
  tiny(random) {
    const size = random.pick(sizes);
    const seeds = random.shuffled(cells(size)).slice(0, 2 + random.below(3));
    return countries.blank(size, {
      grid: makeGrid(size, (cell) => (seeds.includes(cell) ? random.pick(["A", "B", "C"]) : null)),
    });
  },
  candidates: ({ rows }) => partitions.get(rows),
  broken: {
    "one-letter": "grid: A . B\nsolution: a b c",
    count: "left: 1\ngrid: A . B\nsolution: A A B",
  },
});

test.each([
  ["a clue counts cells that are not adjacent", "left: 2 .\nright: 2 .\ngrid:\n. B .\n. A .", 1],
  ["a letter given twice has two regions", "grid: A . . A", 3],
  [
    "a region need not touch the edge",
    "top: . 2 .\nbottom: . 2 .\nleft: . 2 .\nright: . 2 .\ngrid:\nA . .\n. B .\n. . .",
    1,
  ],
  ["a region may reach far past another letter", "left: 11\ngrid: A . . . . . . . . . . B", 1],
  ["a clue of 0 cannot work", "left: 0\ngrid: A . B", 0],
  ["nor can one longer than its line", "left: 999999\ngrid: A . B", 0],
  ["nor a grid with no letters", "rows: 40\ncolumns: 40", 0],
])("%s", (_, text, count) => {
  expect(countries.count(countries.parse(text)).count).toBe(count);
});

test("two regions with one letter are written apart, and keyed alike", () => {
  const { puzzle, solution } = countries.read("grid: a . A é\nsolution: x x y z");
  expect(countries.printSolution(puzzle, solution).split(/\s+/).filter(Boolean)).toEqual(["A", "A", "A2", "É"]);
  expect(countries.answer(puzzle, solution)).toBe("AAAÉ");
});

test.each([
  ["a a a", "The region at r1c1 holds 2 letters."],
  ["a . b", "r1c2 lies in no region."],
  ["a b a", "The region at r1c2 holds no letter."],
])("the solution %s is wrong", (text, message) => {
  const puzzle = countries.parse("grid: A . B");
  expect(countries.validate(puzzle, countries.parseSolution(puzzle, text))).toMatchObject([{ message }]);
});

test("a region in two pieces is two regions", () => {
  expect(countries.validate(countries.parse("grid: A B ."), [0, 1, 0])).toMatchObject([{ cells: [2] }]);
});

test.each([
  ["grid:\nA . .\n. 3 B", /found "3", expected a letter/],
  ["rows: 41\ncolumns: 2", /the limit for Countries is 40/],
])("%j is an error", (text, message) => {
  expect(() => countries.parse(text)).toThrow(message);
});
