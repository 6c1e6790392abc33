import { blankMarks } from "@gp/genre";
import { cells, growRegions, regionsFromLabels } from "@gp/grid";
import { allGrids, testGenre } from "@gp/testkit";
import { expect, test } from "vitest";
import { lits } from "../src/index.js";

testGenre(lits, {
  boards: 25,
  tiny(random) {
    const size = random.pick([
      { rows: 3, columns: 4 },
      { rows: 2, columns: 6 },
    ]);
    const grown = growRegions(size, [[0], [11]].slice(0, random.chance(0.2) ? 1 : 2), random);
    const hole = random.chance(0.3) ? random.pick(cells(size)) : undefined;
    return lits.blank(size, {
      regions: regionsFromLabels(
        size,
        grown.map((region, cell) => (cell === hole ? null : region)),
      ),
    });
  },
  candidates: (puzzle) =>
    [...allGrids(puzzle, ["#", "."])].map((marks) =>
      lits.definition.solution.fromMarks({ ...blankMarks(puzzle), cells: marks }, puzzle),
    ),
  broken: {
    tetromino: "regions: a a a a\nsolution: L L L L",
    "different-shapes": "regions: a a a a b b b b\nsolution: I I I I I I I I",
    connected: "regions: a a a a . b b b b\nsolution: I I I I . I I I I",
    "no-2x2": "regions:\na a a a\nb b b b\nsolution:\nI I I I\nI I I I",
  },
});

test.each([
  ["the square never occurs", "a a\na a", 0],
  ["a region under four cells cannot work", "a a a a b", 0],
  ["a 3×3 region holds 16 Ls, 8 Ts and 8 Ss", "a a a\na a a\na a a", 32],
])("%s", (_, regions, count) => {
  expect(lits.count(lits.parse(regions)).count).toBe(count);
});
