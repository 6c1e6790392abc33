import { draft, hint } from "@gp/analysis";
import { corners, edges } from "@gp/grid";
import { FOR_HINTS, Model, not } from "@gp/solver";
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
    "The 0 at r1c1 allows no lines, so the loop does not run below r1c1, right of r1c1 or along the frame at r1c1.",
  );
});

test.each([
  ["3 in a corner", "3 . .\n. . .\n. . ."],
  ["3 beside 3", ". . . .\n. 3 3 .\n. . . .\n. 2 . ."],
  ["diagonal 3s", ". . . .\n. 3 . .\n. . 3 .\n. . . ."],
  ["1 beside 3", ". 1 3 .\n. . . .\n. . . ."],
])("the pattern %s is named", (technique, grid) => {
  expect(hint(slitherlink, slitherlink.parse(`grid:\n${grid}`)).steps[0]).toMatchObject({ technique, depth: "direct" });
});

test("two 3s may have the loop round them, where no other number forbids it", () => {
  expect(slitherlink.solve(slitherlink.parse("grid: 3 3")).status).toBe("unique");
});

// The boards of `testGenre` are too small for the diagonals.
test("no pattern or shortcut refuses a loop", () => {
  for (let seed = 1; seed <= 20; seed++) {
    const { puzzle, solution } = draft(slitherlink, { rows: 7, columns: 7 }, { seed });
    const { joins } = slitherlink.definition.solution.toMarks(solution, puzzle);
    for (const model of [new Model(), new Model(FOR_HINTS)]) {
      const { picture } = slitherlink.build(model, puzzle);
      const drawn = edges(puzzle).map((edge) => (joins[edge] ? picture.joins[edge] : not(picture.joins[edge])));
      expect(model.engine.solve([...model.premises.keys(), ...drawn]), slitherlink.print(puzzle)).toBe(true);
    }
  }
});
