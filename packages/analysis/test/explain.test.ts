import { masyu } from "@gp/masyu";
import { tapa } from "@gp/tapa";
import { describe, expect, test } from "vitest";
import { describeSuggestion, explain } from "../src/index.js";

const OPEN_TAPA = "grid:\n. . . . .\n. 3 . . .\n. . . 5 .\n. . . . .\n";

describe("an ambiguous puzzle", () => {
  test("is offered several fixes, the smallest first, and each makes it unique", () => {
    const { suggestions } = explain(tapa, tapa.parse(OPEN_TAPA));
    expect(new Set(suggestions.map(describeSuggestion)).size).toBeGreaterThan(1);
    const sizes = suggestions.map(({ clues }) => clues.length);
    expect(sizes).toEqual(sizes.toSorted());
    for (const { puzzle, solution } of suggestions) expect(tapa.solve(puzzle)).toEqual({ status: "unique", solution });
  });

  test("is led to the solution that its file states", () => {
    const cross = ". . # . .\n. . # . .\n# # # # #\n. . # . .\n. . # . .";
    const { puzzle, solution } = tapa.read(`rows: 5\ncolumns: 5\nsolution:\n${cross}`);
    const { suggestions, keepsTo } = explain(tapa, puzzle, { solution });
    expect(keepsTo).toBe("solution");
    expect(suggestions.length).toBeGreaterThan(0);
    for (const each of suggestions) expect(tapa.solve(each.puzzle)).toEqual({ status: "unique", solution });
  });

  test("keeps the marks of its progress", () => {
    const { puzzle, progress } = tapa.read(`${OPEN_TAPA}progress:\n? ? ? ? #\n? ? ? ? #\n? ? ? ? ?\n# ? ? ? ?`);
    const { suggestions, keepsTo } = explain(tapa, puzzle, { progress });
    expect(keepsTo).toBe("progress");
    expect(suggestions.length).toBeGreaterThan(0);
    for (const { solution } of suggestions)
      expect([4, 9, 15].map((cell) => solution[cell])).toEqual([true, true, true]);
  });

  test("is not led to a solution that leaves the grid nearly empty", () => {
    const { suggestion } = explain(tapa, tapa.parse("rows: 6\ncolumns: 6"));
    expect(suggestion.solution.filter(Boolean).length).toBeGreaterThan(12);
  });

  test("gets clues though it has only three circles on a hundred cells", () => {
    const size = { rows: 10, columns: 10 };
    const grid = Array.from({ length: 100 }, (_, cell) => ({ 11: "B", 45: "W", 78: "W" })[cell] ?? null);
    const { suggestion } = explain(masyu, masyu.blank(size, { grid }));
    expect(masyu.solve(suggestion.puzzle).status).toBe("unique");
  });
});

test("a puzzle with no solution is told each forced step, and then the rule that breaks", () => {
  const { reasons } = explain(tapa, tapa.parse("3 . . .\n. . . .\n. . 0 ."));
  expect(reasons.map(({ technique }) => technique).at(-1)).toBe("contradiction");
  expect(reasons.flatMap(({ clues }) => clues.map(({ place }) => place)).sort()).toEqual(["r1c1", "r3c3"]);
  expect(reasons.map(({ sentence }) => sentence).join(" ")).toContain("r2c2");
});
