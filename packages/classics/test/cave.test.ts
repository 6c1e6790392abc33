import { allGrids, testGenre } from "@gp/testkit";
import { expect, test } from "vitest";
import { cave } from "../src/cave.js";

testGenre(cave, {
  readme: new URL("../docs/cave.md", import.meta.url),
  tiny: (random) => cave.blank({ rows: 3, columns: 3 + random.below(2) }),
  candidates: (puzzle) => allGrids(puzzle, [true, false]),
  broken: {
    connected: "grid: . . .\nsolution: . # .",
    border: "grid:\n. . .\n. . .\n. . .\nsolution:\n. . .\n. # .\n. . .",
    inside: "grid: ? .\nsolution: # .",
    number: "grid: 1 .\nsolution: . .",
  },
});

test("a question mark lies in the cave, and sees any number of cells", () => {
  expect(cave.count(cave.parse("grid: ? . .")).count).toBe(3);
});
