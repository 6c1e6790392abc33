import { makeGrid } from "@gp/grid";
import { allGrids, testGenre } from "@gp/testkit";
import { expect, test } from "vitest";
import { pills } from "../src/index.js";

testGenre(pills, {
  tiny(random) {
    const size = random.pick([
      { rows: 3, columns: 3 },
      { rows: 2, columns: 4 },
    ]);
    const length = 1 + random.below(3);
    const values = random.shuffled([length - 1, length, length + 1]).slice(0, 1 + random.below(2));
    return pills.blank(size, { pills: values, length, grid: makeGrid(size, () => random.below(3)) });
  },
  candidates: (puzzle) =>
    allGrids<number | ".">(puzzle, [...puzzle.pills, "."], (start) =>
      puzzle.pills.every((value) => start.filter((mark) => mark === value).length <= puzzle.length),
    ),
  broken: {
    pills: "pills: 3\ngrid: 1 1 1 1\nsolution: 3 3 . 3",
    value: "pills: 3\ngrid: 1 1 2\nsolution: 3 3 3",
    "line-sum": "pills: 3\nleft: 2\ngrid: 1 1 1\nsolution: 3 3 3",
  },
});

test.each([
  ["pills may touch", "pills: 1 2\ngrid: 1 0 0 0 0 2", 1],
  ["pills do not overlap", "pills: 1 2\ngrid: 1 0 0 0 2", 0],
  ["a one-cell pill is not turned", "pills: 1\nlength: 1\ngrid: 1 1", 2],
  ["a pill may hold no dot", "pills: 0\ngrid: . . . .", 2],
  ["a pill longer than the grid", "pills: 1\nlength: 999999\ngrid: 1 0 0", 0],
  ["a value that no place holds", "pills: 999999\ngrid: 1 0 0", 0],
])("%s", (_, text, count) => {
  expect(pills.count(pills.parse(text)).count).toBe(count);
});

test.each([
  ["3 3 3\n4 4 4", "The pill 4 is not in the list."],
  [". . .\n. . .", "The pill 3 is missing."],
  [". . 3\n3 3 .", "The pill 3 is not one straight, unbroken line."],
])("a wrong pill is named: %j", (solution, message) => {
  const puzzle = pills.parse("pills: 3\ngrid:\n1 1 1\n1 1 1");
  expect(pills.validate(puzzle, pills.parseSolution(puzzle, solution))).toMatchObject([{ message }]);
});

test("a value listed twice is an error", () => {
  expect(() => pills.parse("pills: 1 2 1\ngrid: 1 0 0")).toThrow("listed twice");
});
