import { loadGenre } from "@gp/all";
import { blankMarks, isSolved } from "@gp/genre";
import { expect, test } from "vitest";
import { bridges } from "../src/practise/input/bridges.js";
import { changed } from "../src/practise/input/kind.js";

const hashi = await loadGenre("hashi");
const at = ([row, column]) => ({ row, column });

/** The marks after some drags, each from one cell to another. */
function dragged(text, drags, pen = 0) {
  const puzzle = hashi.parse(text);
  const marks = drags.reduce(
    (before, drag) => changed(before, bridges.stroke({ size: puzzle, marks: before, pen }, { path: drag.map(at) })),
    blankMarks(puzzle),
  );
  const drawn = hashi.printSolution(puzzle, hashi.definition.solution.fromMarks(marks, puzzle));
  return { marks, drawn, isDone: isSolved(hashi, puzzle, marks) };
}

const RIGHT = [
  [0, 0],
  [0, 1],
];

test("a drag towards the next island builds a whole bridge, then a second, then none", () => {
  const after = (drags) => dragged("grid: 2 . . 2", new Array(drags).fill(RIGHT));
  expect([1, 2, 3].map((drags) => after(drags).drawn)).toEqual([". ─ ─ .", ". ═ ═ .", ". . . ."]);
  expect([1, 2].map((drags) => after(drags).isDone)).toEqual([false, true]);
});

test("a new bridge takes away one that it would cross", () => {
  const drags = [
    [
      [1, 0],
      [1, 2],
    ],
    [
      [0, 1],
      [2, 1],
    ],
  ];
  expect(dragged("grid:\n. 1 .\n1 . 1\n. 1 .", drags).drawn).toBe(". . .\n. │ .\n. . .");
});

test("adjacent islands can be joined both ways", () => {
  const drags = [
    RIGHT,
    RIGHT,
    [
      [0, 0],
      [1, 0],
    ],
    [
      [0, 1],
      [1, 1],
    ],
  ];
  expect(dragged("grid:\n3 3\n1 1", drags)).toMatchObject({ drawn: "╒ │\n. .", isDone: true });
});

test("the second pen crosses a whole span out", () => {
  expect(dragged("grid: 1 . 1", [RIGHT], 1).marks.joins.filter((joined) => joined === false)).toHaveLength(2);
});
