import { edgeBetween, edgeEnd, edgeStart, edges, regionCells, seededRandom, transformCell } from "@gp/grid";
import { allPartitions, testGenre } from "@gp/testkit";
import { expect, test } from "vitest";
import { fillomino } from "../src/index.js";

const SIZES = [
  { rows: 1, columns: 11 },
  { rows: 2, columns: 4 },
  { rows: 3, columns: 3 },
  { rows: 3, columns: 2 },
];

const numberings = new Map(
  SIZES.map((size) => {
    const all = [...allPartitions(size)].map((regions) => {
      const cells = regionCells(regions);
      return regions.map((region) => cells[region].length);
    });
    return [size.columns, [...new Map(all.map((areas) => [areas.join(), areas])).values()]];
  }),
);

testGenre(fillomino, {
  boards: 25,
  tiny(random) {
    const size = random.pick(SIZES);
    return fillomino.blank(size, { borders: random.chance(0.5) ? [random.pick(edges(size))] : undefined });
  },
  adjust: (moved, symmetry, original) => ({
    ...moved,
    borders: original.borders?.map((edge) =>
      edgeBetween(
        moved,
        ...[edgeStart(edge), edgeEnd(original, edge)].map((cell) => transformCell(original, cell, symmetry)),
      ),
    ),
  }),
  candidates: (puzzle) => numberings.get(puzzle.columns),
  broken: {
    area: "grid: . .\nsolution: 3 3",
    "equal-areas": "grid: . . . .\nsolution: 2 2 2 2",
    given: "grid: 1 .\nsolution: 2 2",
    border: "grid: . .\nborders: r1c1|r1c2\nsolution: 2 2",
  },
});

test.each([
  ["a hidden region may be larger than every given", "1 . . . . . .", 9],
  ["a given larger than the grid cannot work", "999999 .\n. .", 0],
  ["equal givens may share a region", "3 . 3", 1],
  // 14 has 1,152 compositions with no two equal neighbours, and one of them starts with 13.
  ["a hidden region may be as large as a large given, or larger", `13${" .".repeat(26)}`, 1151],
  [
    "givens that need more cells than there are cannot work",
    `51${" .".repeat(9)}\n${"\n. . . . . . . . . .".repeat(8)}\n${". ".repeat(9)}50`,
    0,
  ],
  ["a given border parts two regions", "grid: . . .\nborders: r1c2|r1c1", 1],
  ["equal areas do not touch", "2 . . 2", 0],
])("%s", (_, grid, count) => {
  expect(fillomino.count(fillomino.parse(grid)).count).toBe(count);
});

test("a given of 0 is an error, but in a solution 0 and an empty cell break a rule", () => {
  expect(() => fillomino.parse("grid: 1 0")).toThrow(/found "0", expected a whole number from 1/);
  const puzzle = fillomino.parse("grid: . . .");
  const broken = fillomino.validate(puzzle, fillomino.parseSolution(puzzle, "0 . 1"));
  expect(broken).toMatchObject([
    { rule: "area", cells: [0] },
    { rule: "area", cells: [1] },
  ]);
});

test.each([
  ["numbers alone", "? 2 1 3 3 ?", "2 2 1 3 3 3"],
  ["borders alone", "? ?-R ?-R ? ? ?", "2 2 1 3 3 3"],
  ["some of each", "? 2 1-R ? ? ?", "2 2 1 3 3 3"],
  ["a border in the wrong place", "? ? ?-R ?-R ? ?", "3 3 3 1 2 2"],
  ["unfinished work", "? 2 . ? 3 ?", "2 2 . . 3 3"],
])("marks become a solution: %s", (_, marks, areas) => {
  const { puzzle, progress } = fillomino.read(`grid: 2 . . . . 3\nprogress: ${marks}`);
  expect(fillomino.definition.solution.fromMarks(progress, puzzle).join(" ")).toBe(areas);
});

test("every draft of the generator is a solution", () => {
  for (let seed = 0; seed < 60; seed++) {
    const size = { rows: 1 + (seed % 10), columns: 1 + (seed % 7) };
    const context = { size, random: seededRandom(seed), blank: () => fillomino.blank(size), checkTime() {} };
    const { puzzle, solution } = fillomino.generator.draft(context);
    expect(fillomino.validate(puzzle, solution)).toEqual([]);
  }
});
