import { explain, hint } from "@gp/analysis";
import { regionCells, transformSize } from "@gp/grid";
import { allPartitions, testGenre } from "@gp/testkit";
import { expect, test } from "vitest";
import { spiralGalaxies } from "../src/index.js";

const sizes = [
  { rows: 3, columns: 3 },
  { rows: 2, columns: 5 },
];
const partitions = new Map(sizes.map((size) => [size.rows, [...allPartitions(size)]]));
const isSymmetric = (cells) => cells.every((cell, place) => cell + cells.at(-1 - place) === cells[0] + cells.at(-1));
const likely = new Map(
  [...partitions].map(([rows, all]) => [rows, all.map(regionCells).filter((groups) => groups.every(isSymmetric))]),
);

testGenre(spiralGalaxies, {
  boards: 60,
  tiny(random) {
    const size = random.pick(sizes);
    const galaxies = random.pick(likely.get(size.rows)).map((cells) => ({
      row: (Math.floor(cells[0] / size.columns) + Math.floor(cells.at(-1) / size.columns)) / 2,
      column: ((cells[0] % size.columns) + (cells.at(-1) % size.columns)) / 2,
      ...(random.chance(0.3) && { letter: "Q" }),
    }));
    return spiralGalaxies.blank(size, { galaxies: random.shuffled(galaxies).slice(random.chance(0.3) ? 1 : 0) });
  },
  candidates: ({ rows }) => partitions.get(rows),
  adjust: (_, symmetry, original) => ({
    ...transformSize(original, symmetry),
    galaxies: original.galaxies.map((circle) => {
      const row = symmetry.flipsRows ? original.rows - 1 - circle.row : circle.row;
      const column = symmetry.flipsColumns ? original.columns - 1 - circle.column : circle.column;
      return symmetry.transposes ? { row: column, column: row } : { row, column };
    }),
  }),
  broken: {
    "one-circle": "rows: 1\ncolumns: 2\ngalaxies: r1c1.5\nsolution: a b",
    symmetric: "rows: 1\ncolumns: 2\ngalaxies: r1c1\nsolution: a a",
  },
});

const file = (rows, columns, galaxies) => `rows: ${rows}\ncolumns: ${columns}\ngalaxies: ${galaxies}`;

test.each([
  ["a region is connected", file(1, 5, "r1c2 r1c3 r1c4"), 0],
  ["a region may surround another", file(3, 5, "r2c2 r2c3 r2c4"), 1],
  ["two circles cannot touch one cell", file(1, 3, "r1c1.5 r1c2.5"), 0],
  ["nor share a place", file(1, 1, "r1c1 r1c1"), 0],
  ["a grid with no circles cannot work", file(80, 80, ""), 0],
  ["one circle can hold the largest grid", file(80, 80, "r40.5c40.5"), 1],
])("%s", (_, text, count) => {
  expect(spiralGalaxies.count(spiralGalaxies.parse(text)).count).toBe(count);
});

test.each([
  ["by row and then by column, among all circles", file(2, 3, "r2c1 z@r1.5c2.5 r1c1"), "AZZ, CZZ"],
  [
    "again from A after Z",
    file(1, 28, Array.from({ length: 28 }, (_, column) => `r1c${28 - column}`).join(", ")),
    "ABCDEFGHIJKLMNOPQRSTUVWXYZAB",
  ],
])("circles are lettered %s", (_, text, answer) => {
  const puzzle = spiralGalaxies.parse(text);
  expect(spiralGalaxies.answer(puzzle, spiralGalaxies.solve(puzzle).solution)).toBe(answer);
  expect(spiralGalaxies.parse(spiralGalaxies.print(puzzle))).toEqual(puzzle);
});

test.each([
  ["r3.5c1", /"r3.5c1" lies outside the 3×3 grid/],
  ["r1c0.5", /lies outside/],
  ["r1.25c1", /expected a circle such as/],
  ["AB@r1c1", /expected a circle such as/],
])("the circle %s is an error", (circle, message) => {
  expect(() => spiralGalaxies.parse(file(3, 3, `r1c1 ${circle}`))).toThrow(
    expect.objectContaining({ message: expect.stringMatching(message), line: 3, column: 16 }),
  );
});

test.each(["Galaxies", "tentaisho"])("it is also called %s", (name) => {
  expect(spiralGalaxies.isNamed(name)).toBe(true);
});

test("an explanation points at a cell that no circle reaches", () => {
  const { conflict } = explain(spiralGalaxies, spiralGalaxies.parse(file(1, 4, "r1c2")));
  expect(conflict.regions).toContainEqual([3]);
});

test("a hint points at the only circle that reaches a cell", () => {
  const [step] = hint(spiralGalaxies, spiralGalaxies.parse(file(1, 3, "r1c2"))).steps;
  expect(step.regions).toEqual([[1]]);
});
