import { cells, growRegions, seededRandom, times } from "@gp/grid";
import { allLoops, testGenre } from "@gp/testkit";
import { expect, test } from "vitest";
import { mostShaded } from "../src/capacity.js";
import { yajilinRegions } from "../src/index.js";

testGenre(yajilinRegions, {
  tiny(random) {
    const size = { rows: 3 + random.below(2), columns: 3 + random.below(2) };
    const seeds = random.shuffled(cells(size)).slice(0, 1 + random.below(6));
    const regions = growRegions(
      size,
      seeds.map((cell) => [cell]),
      random,
    );
    return yajilinRegions.blank(size, { regions });
  },
  candidates: (puzzle) => allLoops(puzzle, ["#"]),
  broken: {
    "one-loop": "regions:\na a a a\na a a a\nsolution:\nF 7 F 7\nL J L J",
    "every-cell": "regions:\na a a\na a a\nsolution:\nF 7 .\nL J #",
    "shaded-apart": "regions:\na a a\na a a\nsolution:\nF 7 #\nL J #",
    "region-count": "regions:\na a\na a\ngrid:\n1 .\n. .\nsolution:\nF 7\nL J",
  },
});

function oneRegion(side, clue) {
  const size = { rows: side, columns: side };
  const grid = times(side * side, (cell) => (cell === 0 ? clue : null));
  return yajilinRegions.blank(size, { regions: grid.map(() => 0), grid });
}

test("a number's own cell may be shaded", () => {
  const result = yajilinRegions.solve(
    yajilinRegions.parse("regions:\na b b\nb b b\nb b b\ngrid:\n1 . .\n. . .\n. . ."),
  );
  expect(result).toMatchObject({ status: "unique", solution: [..."#┌┐┌┘│└─┘"] });
});

test.each([
  ["a shaded cell with no loop", 1, 1],
  ["a loop through an odd number of cells", 15, 0],
  ["a number that leaves the loop no room", 20, 160],
  ["a huge number", 6, 999_999],
])("%s is no solution", (_, side, clue) => {
  expect(yajilinRegions.solve(oneRegion(side, clue))).toEqual({ status: "none" });
});

test("a second number in a region is an error in its place", () => {
  expect(() => yajilinRegions.parse("regions:\na b\na a\ngrid:\n1 0\n. 1")).toThrow(
    expect.objectContaining({ line: 6, column: 3, message: expect.stringContaining("r1c1") }),
  );
});

test("a full set of clues leaves a number where it stands", () => {
  const { puzzle, solution } = yajilinRegions.read("regions:\na a\nb b\ngrid:\n. 0\n. .\nsolution:\nF 7\nL J");
  expect(yajilinRegions.withAllClues(puzzle, solution).grid).toEqual([null, 0, 0, null]);
});

test("the key has last digits, and 0 for a row with nothing shaded", () => {
  const puzzle = yajilinRegions.blank({ rows: 2, columns: 12 }, { regions: Array(24).fill(0) });
  expect(yajilinRegions.answer(puzzle, yajilinRegions.parseSolution(puzzle, "...........#\n............"))).toBe("20");
});

test("no solution shades more of a region than the bound allows, and some reach it", () => {
  const puzzle = oneRegion(5, null);
  const loops = [];
  yajilinRegions.enumerate(puzzle, (loop) => loops.push(loop) > 0);
  const slacks = times(200, (seed) => {
    const random = seededRandom(seed);
    const region = random.shuffled(cells(puzzle)).slice(0, 1 + random.below(25));
    const counts = loops.map((loop) => region.filter((cell) => loop[cell] === "#").length);
    return mostShaded(puzzle, region) - Math.max(...counts);
  });
  expect(Math.min(...slacks)).toBe(0);
});
