import { hint } from "@gp/analysis";
import { allGrids, testGenre } from "@gp/testkit";
import { expect, test } from "vitest";
import { skyscrapers } from "../src/skyscrapers.js";

const SIZE = { rows: 3, columns: 3 };
const LATIN = "solution:\n1 2 3\n2 3 1\n3 1 2";
const GRIDS = [...allGrids(SIZE, [1, 2, 3])];

testGenre(skyscrapers, {
  readme: new URL("../docs/skyscrapers.md", import.meta.url),
  boards: 8,
  tiny: (random) => skyscrapers.blank(SIZE, { top: [1 + random.below(3), null, null] }),
  candidates: () => GRIDS,
  broken: {
    height: "rows: 2\ncolumns: 2\nsolution:\n1 3\n2 1",
    once: "rows: 2\ncolumns: 2\nsolution:\n1 2\n1 2",
    seen: `top: 2 . .\nleft: . . .\n${LATIN}`,
    given: `grid:\n2 . .\n. . .\n. . .\n${LATIN}`,
  },
});

test("the grid is square", () => {
  expect(() => skyscrapers.parse("top: 1 . .\nleft: . .")).toThrow("expected a square one");
});

test("a hint starts from a 1", () => {
  const [step] = hint(skyscrapers, skyscrapers.parse("top: 1 . .\nleft: . . 2")).steps;
  expect(step.sentence).toBe("The 1 above column 1 needs the tallest next to it, so r1c1 holds 3.");
});
