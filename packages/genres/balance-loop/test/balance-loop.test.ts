import { makeGrid } from "@gp/grid";
import { allLoops, testGenre } from "@gp/testkit";
import { expect, test } from "vitest";
import { balanceLoop } from "../src/index.js";

const RING = "solution:\nF - 7\nL - J";

testGenre(balanceLoop, {
  boards: 80,
  tiny(random) {
    const size = { rows: 2 + random.below(3), columns: 3 + random.below(2) };
    const clue = () =>
      random.chance(0.5)
        ? { colour: random.pick(["W", "B"]), sum: null }
        : { colour: random.pick(["W", "B", null, null]), sum: random.below(7) };
    return balanceLoop.blank(size, { grid: makeGrid(size, () => (random.chance(0.12) ? clue() : null)) });
  },
  candidates: (puzzle) => allLoops(puzzle),
  broken: {
    "one-loop": "grid:\n. . . .\n. . . .\nsolution:\nF 7 F 7\nL J L J",
    "clue-on-loop": "grid:\n. . 2\n. . .\nsolution:\nF 7 .\nL J .",
    "white-square": `grid:\nW . .\n. . .\n${RING}`,
    "black-circle": `grid:\n. B .\n. . .\n${RING}`,
    "arm-sum": `grid:\n2 . .\n. . .\n${RING}`,
  },
});

test.each([
  ["an arm runs through other clues", "B4 B3 B3 .\n. . . .", 1],
  ["a clue may be on a turn", "W2 .\n. .", 1],
  ["a bare number allows equal arms", "4 . .\n. . .\n. . .", 2],
  ["and unequal ones", "4 . . .\n. . . .", 1],
  ["equal arms have no odd sum", "W3 . .\n. . .\n. . .", 0],
  ["a sum below 2 cannot work", "1 .\n. .", 0],
  ["nor can a huge one", "B999999 .\n. .", 0],
])("%s", (_, grid, count) => {
  expect(balanceLoop.count(balanceLoop.parse(grid)).count).toBe(count);
});

test("the booklet's signs and small letters are read", () => {
  expect(balanceLoop.parse("□ ●5 w4 ○")).toEqual(balanceLoop.parse("W B5 W4 W"));
});

test.each(["X4", "W-0", "W4.5", "B1000000"])("%s is an error in its place", (clue) => {
  expect(() => balanceLoop.parse(`grid:\n. .\n. ${clue}`)).toThrow(expect.objectContaining({ line: 3, column: 3 }));
});
