import { allGrids, testGenre } from "@gp/testkit";
import { expect, test } from "vitest";
import { noSetInARow } from "../src/index.js";

testGenre(noSetInARow, {
  boards: 12,
  tiny: (random) => noSetInARow.blank({ rows: 1 + random.below(3), columns: 3 }),
  candidates: (puzzle) => allGrids(puzzle, ["A", "B", "C"]),
  broken: {
    filled: "grid: . .\nsolution: A .",
    "all-same": "grid: . . .\nsolution: A A A",
    "all-different": "grid: . . .\nsolution: A B C",
    given: "grid: A .\nsolution: B B",
  },
});

test.each([
  ["falling", ". A . .\n. . A .\n. . . A\n. . . .", [1, 6, 11]],
  ["rising", ". . . .\n. . . A\n. . B .\n. C . .", [7, 10, 13]],
])("a short %s diagonal counts", (_, grid, cells) => {
  const puzzle = noSetInARow.parse(grid);
  expect(noSetInARow.solve(puzzle).status).toBe("none");
  const violations = noSetInARow.validate(puzzle, noSetInARow.parseSolution(puzzle, grid));
  expect(violations.filter(({ rule }) => rule !== "filled")).toMatchObject([{ cells }]);
});

test("three cells can be filled in 18 ways", () => {
  expect(noSetInARow.count(noSetInARow.parse(". . .")).count).toBe(18);
});

test("the booklet's shapes are read", () => {
  expect(noSetInARow.parse("△□○.")).toEqual(noSetInARow.parse("a b c ."));
});

test("a key may use other characters, if they are distinct", () => {
  const { puzzle, solution } = noSetInARow.read("grid: . . . . .\nsolution: A A B B C");
  expect(noSetInARow.checkAnswer(puzzle, solution, "△△□□○")).toBe(true);
  expect(noSetInARow.checkAnswer(puzzle, solution, "11221")).toBe(false);
});
