import { allLoops, testGenre } from "@gp/testkit";
import { expect, test } from "vitest";
import { masyu } from "../src/index.js";

testGenre(masyu, {
  tiny: (random) => masyu.blank({ rows: 2 + random.below(3), columns: 3 + random.below(2) }),
  candidates: (puzzle) => allLoops(puzzle),
  broken: {
    "one-loop": "grid:\n. . . .\n. . . .\nsolution:\nF 7 F 7\nL J L J",
    "white-circle": "grid:\n. . W . .\n. . . . .\nsolution:\nF - - - 7\nL - - - J",
    "black-circle": "grid:\nB . .\n. . .\nsolution:\nF - 7\nL - J",
  },
});

test("no loop at all is no solution", () => {
  expect(masyu.solve(masyu.parse(". . . ."))).toEqual({ status: "none" });
});

test("a key may use other letters, but not its own in another sense", () => {
  const { puzzle, solution } = masyu.read(masyu.definition.example);
  const accepts = (typed) => masyu.checkAnswer(puzzle, solution, typed);
  expect(["110221, 211112", "ii-lli liiiil"].map(accepts)).toEqual([true, true]);
  expect(["111221, 211112", "LLXIIL, ILLLLI", "IIXLL, ILIIIIL"].map(accepts)).toEqual([false, false, false]);
});
