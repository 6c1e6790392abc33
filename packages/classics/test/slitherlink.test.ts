import { hint } from "@gp/analysis";
import { corners } from "@gp/grid";
import { allLoops, testGenre } from "@gp/testkit";
import { expect, test } from "vitest";
import { slitherlink } from "../src/slitherlink.js";

testGenre(slitherlink, {
  readme: new URL("../docs/slitherlink.md", import.meta.url),
  tiny: (random) => slitherlink.blank({ rows: 1 + random.below(3), columns: 2 + random.below(2) }),
  candidates: (puzzle) => allLoops({ rows: corners(puzzle).rows, columns: corners(puzzle).columns }),
  broken: {
    "one-loop": "grid: . . .\nsolution:\n┌┐┌┐\n└┘└┘",
    number: "grid: 3 .\nsolution:\n┌┐.\n└┘.",
  },
});

test("the key has the runs inside the loop", () => {
  const { puzzle, solution } = slitherlink.read("grid:\n. . .\n. . .\nsolution:\n┌┐┌┐\n│└┘│\n└──┘");
  expect(slitherlink.answer(puzzle, solution)).toBe("11, 3");
});

test("a hint speaks of the sides of cells", () => {
  const [{ sentence }] = hint(slitherlink, slitherlink.parse("grid:\n0 . .\n. . 3")).steps;
  expect(sentence).toBe(
    "The 0 at r1c1 has no lines, so the loop does not run below r1c1, right of r1c1 or along the frame at r1c1.",
  );
});
