import { makeGrid } from "@gp/grid";
import { allGrids, testGenre } from "@gp/testkit";
import { expect, test } from "vitest";
import { nurikabe } from "../src/nurikabe.js";

testGenre(nurikabe, {
  readme: new URL("../docs/nurikabe.md", import.meta.url),
  tiny(random) {
    const size = { rows: 2 + random.below(2), columns: 3 + random.below(2) };
    const grid = makeGrid(size, () => null);
    for (let left = 1 + random.below(2); left > 0; left--)
      grid[random.below(grid.length)] = random.pick([1, 2, 3, 4, 5, "?"]);
    return nurikabe.blank(size, { grid });
  },
  candidates: (puzzle) => allGrids(puzzle, [true, false]),
  broken: {
    island: "grid: 1 . .\nsolution: . . #",
    connected: "grid: . 1 .\nsolution: # . #",
    "no-2x2": "grid:\n. .\n. .\nsolution:\n# #\n# #",
  },
});

test("a question mark is an island of any size", () => {
  expect(nurikabe.count(nurikabe.parse("grid: ? . . .")).count).toBe(4);
});

test("an island may fill the grid, and leave nothing shaded", () => {
  expect(nurikabe.solve(nurikabe.parse("grid:\n4 .\n. .")).status).toBe("unique");
});
