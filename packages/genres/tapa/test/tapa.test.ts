import { makeGrid } from "@gp/grid";
import { allGrids, testGenre } from "@gp/testkit";
import { expect, test } from "vitest";
import { tapa } from "../src/index.js";

testGenre(tapa, {
  tiny(random) {
    const size = { rows: 1 + random.below(3), columns: 3 };
    const unknowns = [["?"], ["?", "?"], [1, "?"], [2, "?"]];
    return tapa.blank(size, { grid: makeGrid(size, () => (random.chance(0.1) ? random.pick(unknowns) : null)) });
  },
  candidates: (puzzle) => allGrids(puzzle, [true, false]),
  broken: {
    "clue-unshaded": "grid: 1 .\nsolution: # #",
    clue: "grid:\n1,1 .\n. .\nsolution:\n. #\n# #",
    connected: "grid: . . .\nsolution: # . #",
    "no-2x2": "grid:\n. .\n. .\nsolution:\n# #\n# #",
  },
});

test.each([
  ["a lone ? may be 0", "? .", 2],
  ["a ? beside another is not 0", "?,? .\n. .", 0],
  ["the ring does not close across the edge", ". 2 .", 0],
  ["a 9 cannot work", ". . .\n. 9 .\n. . .", 0],
])("%s", (_, grid, count) => {
  expect(tapa.count(tapa.parse(grid)).count).toBe(count);
});

test("a key in segments has last digits, and 0 for an empty row", () => {
  const puzzle = tapa.parse("rows: 2\ncolumns: 13\nanswer-style: segments");
  const shaded = tapa.parseSolution(puzzle, "##########.##\n.............");
  expect(tapa.answer(puzzle, shaded)).toBe("02, 0");
  expect(tapa.checkAnswer(puzzle, shaded, "AB, A")).toBe(false);
});
