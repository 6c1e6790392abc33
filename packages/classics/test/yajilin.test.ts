import { hint } from "@gp/analysis";
import { DIRECTIONS, isVertical, makeGrid, opposite } from "@gp/grid";
import { allLoops, testGenre } from "@gp/testkit";
import { expect, test } from "vitest";
import { yajilin } from "../src/yajilin.js";

function turned(direction, { flipsRows, flipsColumns, transposes }) {
  const flipped = (isVertical(direction) ? flipsRows : flipsColumns) ? opposite(direction) : direction;
  return transposes ? DIRECTIONS[3 - DIRECTIONS.indexOf(flipped)] : flipped;
}

testGenre(yajilin, {
  readme: new URL("../docs/yajilin.md", import.meta.url),
  tiny(random) {
    const size = { rows: 3 + random.below(2), columns: 4 };
    return yajilin.blank(size, { grid: makeGrid(size, () => (random.chance(0.15) ? "?" : null)) });
  },
  candidates: (puzzle) =>
    [...allLoops(puzzle, ["#"])]
      .filter((loop) => loop.every((sign, cell) => sign === "#" || !puzzle.grid[cell]))
      .map((loop) => loop.map((sign, cell) => (puzzle.grid[cell] ? "." : sign))),
  adjust: (moved, symmetry) => ({
    ...moved,
    grid: moved.grid.map((clue) => (clue?.direction ? { ...clue, direction: turned(clue.direction, symmetry) } : clue)),
  }),
  broken: {
    "one-loop": "grid:\n. . . .\n. . . .\nsolution:\n┌┐┌┐\n└┘└┘",
    "every-cell": "grid:\n? .\n. .\nsolution:\n┌┐\n└┘",
    apart: "grid:\n. . .\n. . .\nsolution:\n┌┐#\n└┘#",
    number: "grid:\n. . 0D\n. . .\nsolution:\n┌┐.\n└┘#",
  },
});

test("an arrow may be typed as one", () => {
  expect(yajilin.parse("grid: 2↑ 10→ 0d 1← ?")).toEqual(yajilin.parse("grid: 2U 10R 0D 1L ?"));
});

test("a dropped clue still takes up its cell", () => {
  const puzzle = yajilin.parse("grid: 1R . .");
  expect(yajilin.withoutClues(puzzle, yajilin.clues(puzzle)).grid).toEqual(["?", null, null]);
});

test("a hint speaks of a clue with its arrow", () => {
  const { steps } = hint(yajilin, yajilin.parse(yajilin.definition.example), { all: true });
  expect(steps.map(({ sentence }) => sentence)).toContain(
    "The 1← at r1c2 needs 1 shaded cell and has just 1 place left, so r1c1 is shaded.",
  );
});
