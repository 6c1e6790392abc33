import { makeGrid } from "@gp/grid";
import { allGrids, testGenre } from "@gp/testkit";
import { expect, test } from "vitest";
import { tents } from "../src/tents.js";

testGenre(tents, {
  readme: new URL("../docs/tents.md", import.meta.url),
  tiny(random) {
    const size = { rows: 2 + random.below(2), columns: 3 };
    return tents.blank(size, { grid: makeGrid(size, () => (random.chance(0.25) ? "T" : null)) });
  },
  candidates: (puzzle) => allGrids(puzzle, [true, false]),
  broken: {
    pair: "grid: T . T\nsolution: . ^ .",
    apart: "grid: T . . T\nsolution: . ^ ^ .",
    count: "top: 1 . .\ngrid: . T .\nsolution: . . ^",
  },
});

test("tents that can be paired in two ways are one solution", () => {
  const ring = "grid:\n. T .\nT . T\n. T .\ntop: 2 0 2";
  expect(tents.count(tents.parse(ring)).count).toBe(1);
});

test("as many tents as trees, each beside one, may still not pair off", () => {
  const { puzzle, solution } = tents.read("grid: T . T . . . T .\nsolution: . ^ . . . ^ . ^");
  expect(tents.validate(puzzle, solution).map(({ rule }) => rule)).toEqual(["pair", "pair"]);
});

test("a tree gives up a tent that another needs", () => {
  const { puzzle, solution } = tents.read("grid:\n. T .\n. . T\nsolution:\n^ . ^\n. . .");
  expect(tents.validate(puzzle, solution)).toEqual([]);
});
