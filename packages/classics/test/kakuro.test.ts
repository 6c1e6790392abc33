import { explain, generate, hint } from "@gp/analysis";
import { SYMMETRIES } from "@gp/grid";
import { allGrids, testGenre } from "@gp/testkit";
import { expect, test } from "vitest";
import { kakuro } from "../src/kakuro.js";

const SQUARE = "grid:\n# 3\\ 4\\\n\\4 . .\n\\3 . .\n";

testGenre(kakuro, {
  readme: new URL("../docs/kakuro.md", import.meta.url),
  boards: 15,
  tiny(random) {
    const [corner, right, below] = [1 + random.below(9), 1 + random.below(9), 1 + random.below(9)];
    const sum = (total: number) => (random.chance(0.75) ? total : "");
    return kakuro.parse(
      `grid:\n# ${sum(corner + below)}\\ ${sum(right)}\\\n\\${sum(corner + right)} . .\n\\${sum(below)} . #`,
    );
  },
  candidates: (puzzle) =>
    allGrids<number | ".">(
      puzzle,
      [1, 2, 3, 4, 5, 6, 7, 8, 9, "."],
      (start) => (start.at(-1) === ".") === (puzzle.grid[start.length - 1] !== null),
    ),
  symmetries: SYMMETRIES.filter(({ transposes, flipsRows, flipsColumns }) => transposes && !flipsRows && !flipsColumns),
  adjust: (moved) => ({
    ...moved,
    grid: moved.grid.map(
      (block) => block && { ...(block.right && { down: block.right }), ...(block.down && { right: block.down }) },
    ),
  }),
  broken: {
    digit: `${SQUARE}solution:\n...\n.13\n.2.`,
    "no-repeat": `${SQUARE}solution:\n...\n.22\n.12`,
    sum: `${SQUARE}solution:\n...\n.14\n.21`,
  },
});

test("a sum needs a run", () => {
  expect(() => kakuro.parse("grid:\n# 3\\4\n\\3 .")).toThrow("a sum with no cell to fill");
});

test("a hint lists the sets of a sum", () => {
  expect(hint(kakuro, kakuro.parse(SQUARE)).steps[0].sentence).toMatch(/from 2 cells.* can only be 1\+[23]/);
});

test("a sum that no set makes is told so", () => {
  expect(explain(kakuro, kakuro.parse("grid:\n\\18 . ."))).toMatchObject({
    reasons: [{ sentence: "The run across from r1c2 needs 18 from 2 cells, but they make at most 17." }],
  });
});

test("a generated grid is easy, looks the same upside down, and has no run of one cell", () => {
  const made = generate(kakuro, { size: { rows: 7, columns: 7 }, seed: 1, difficulty: "easy" });
  if (made.status !== "generated") throw new Error(made.reason);
  expect(made.difficulty).toBe("easy");
  const isWhite = made.puzzle.grid.map((block) => block === null);
  const inner = isWhite.filter((_, cell) => cell > 6 && cell % 7 > 0);
  expect(inner).toEqual(inner.toReversed());
  const isAlone = (cell: number, stride: number) => !isWhite[cell - stride] && !isWhite[cell + stride];
  expect(isWhite.some((white, cell) => white && (isAlone(cell, 1) || isAlone(cell, 7)))).toBe(false);
});

test("sums that differ across and down are told so", () => {
  expect(explain(kakuro, kakuro.parse(SQUARE.replace("4\\", "5\\")))).toMatchObject({
    reasons: [{ sentence: "The sums across add up to 7, but the sums down to 8." }],
  });
});

test("a run of ten cells is told that it is too long", () => {
  expect(explain(kakuro, kakuro.parse("grid:\n# . . . . . . . . . ."))).toMatchObject({
    reasons: [{ sentence: "The run across from r1c2 has 10 cells, but only 9 values to choose from." }],
  });
});
