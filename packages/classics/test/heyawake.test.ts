import { growRegions } from "@gp/grid";
import { allGrids, testGenre } from "@gp/testkit";
import { expect, test } from "vitest";
import { heyawake } from "../src/heyawake.js";

testGenre(heyawake, {
  readme: new URL("../docs/heyawake.md", import.meta.url),
  tiny(random) {
    const size = { rows: 2 + random.below(2), columns: 3 };
    const seeds = random.shuffled([[0], [1], [2], [4], [5]]).slice(random.below(3));
    return heyawake.blank(size, { regions: growRegions(size, seeds, random) });
  },
  candidates: (puzzle) => allGrids(puzzle, [true, false]),
  broken: {
    apart: "regions: a a a\nsolution: # # .",
    connected: "regions: a a a\nsolution: . # .",
    number: "regions: a a\ngrid: 1 .\nsolution: . .",
    run: "regions: a b c\nsolution: . . .",
  },
});

test("a run that leaves a region and comes back crosses two borders", () => {
  const { puzzle, solution } = heyawake.read("regions:\na b a\na a a\nsolution:\n. . .\n. . .");
  expect(heyawake.validate(puzzle, solution).map(({ rule }) => rule)).toEqual(["run"]);
});

test("a region has at most one number", () => {
  expect(() => heyawake.parse("regions: a a\ngrid: 1 1")).toThrow("at most one number");
});
