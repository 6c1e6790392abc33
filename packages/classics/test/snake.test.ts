import { makeGrid } from "@gp/grid";
import { allGrids, testGenre } from "@gp/testkit";
import { expect, test } from "vitest";
import { snake } from "../src/snake.js";

const GIVENS = ["E", "#", "x"] as const;

testGenre(snake, {
  readme: new URL("../docs/snake.md", import.meta.url),
  tiny(random) {
    const size = { rows: 2 + random.below(2), columns: 3 };
    return snake.blank(size, { grid: makeGrid(size, () => (random.chance(0.1) ? random.pick(GIVENS) : null)) });
  },
  candidates: (puzzle) => allGrids(puzzle, [true, false]),
  broken: {
    corner: "rows: 3\ncolumns: 3\nsolution:\n. # #\n# . #\n# # #",
    count: "left: 3\ngrid: . . .\nsolution: # # .",
    given: "grid: . E .\nsolution: # # #",
  },
});

test("a closed ring beside the snake is no part of it", () => {
  expect(snake.solve(snake.parse("top: 3 2 3 0 3\nleft: 4 3 4")).status).toBe("none");
});

test("a snake has at least two cells", () => {
  expect(snake.count(snake.parse("grid: . . .")).count).toBe(3);
});
