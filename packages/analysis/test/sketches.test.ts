import { loadGenre } from "@gp/all";
import { readSketch } from "@gp/genre";
import { describe, expect, test } from "vitest";
import { generate } from "../src/index.js";

async function complete(id, text, options = {}) {
  const genre = await loadGenre(id);
  const from = readSketch(genre, text, { size: { rows: 6, columns: 6 }, supplied: options.supplied });
  const made = generate(genre, { from, timeoutMs: 60_000, ...options });
  if (made.status === "generated") {
    const { status, solution } = genre.solve(genre.parse(genre.print(made.puzzle)));
    expect({ status, solution }).toEqual({ status: "unique", solution: made.solution });
  }
  return { ...made, genre };
}

const PATTERN = "#...#.\n..#...\n.#..#.\n...#..\n#....#\n..#.#.";
const CROSS = ". . # . .\n. . # . .\n# # # # #\n. . # . .\n. . # . .";

describe("a sketch is completed", () => {
  test.each(["tapa", "masyu", "fillomino"])("with the clues of a %s just where its pattern has them", async (id) => {
    const placesIn = ({ grid }) => grid.map((clue) => (clue === null ? "." : "#")).join("");
    const places = placesIn(generate(await loadGenre(id), { size: { rows: 6, columns: 6 }, seed: 9 }).puzzle);
    const { puzzle } = await complete(id, `pattern:\n${places.replace(/.{6}/g, "$&\n")}`);
    expect(placesIn(puzzle)).toBe(places);
  });

  test("with clues only where they may stand", async () => {
    const { puzzle } = await complete("tapa", "pattern:\n? ? ? . .\n? # ? . .\n? ? ? ? ?\n. . ? ? ?\n. . ? ? ?");
    expect([3, 4, 8, 9, 15, 16, 20, 21].map((cell) => puzzle.grid[cell])).toEqual(new Array(8).fill(null));
    expect(puzzle.grid[6]).not.toBeNull();
  });

  test("with its solution, whose table gives the size", async () => {
    const { genre, puzzle, solution } = await complete("tapa", `title: Cross\nanswer-rows: 2\nsolution:\n${CROSS}`);
    expect(genre.printSolution(puzzle, solution)).toBe(CROSS);
    expect(puzzle).toMatchObject({ rows: 5, columns: 5, title: "Cross", answerRows: [1] });
  });

  test("with its clues and its progress", async () => {
    const { puzzle, solution } = await complete(
      "tapa",
      "grid:\n. . . . .\n. 7 . . .\n. . . . .\n. . . . .\n. . . . 2\nprogress:\n?????\n?????\n????#\n#????\n.????",
    );
    expect([puzzle.grid[6], puzzle.grid[24]]).toEqual([[7], [2]]);
    expect([14, 15, 20].map((cell) => solution[cell])).toEqual([true, true, false]);
  });

  test("with a fleet that is supplied", async () => {
    const { puzzle } = await complete("battleships", "genre: battleships", { supplied: { fleet: "4 2 2" } });
    expect(puzzle).toMatchObject({ rows: 6, fleet: [4, 2, 2] });
  });

  test("to the difficulty that is asked", async () => {
    for (const difficulty of ["easy", "medium"])
      expect(await complete("tapa", `pattern:\n${PATTERN}`, { difficulty })).toMatchObject({ difficulty });
  });
});

test.each([
  ["tapa", "progress:\n# # ?\n# # ?\n? ? ?", "no solution in which r1c1, r1c2, r2c1 and r2c2 are shaded"],
  ["tapa", "grid:\n1 .\n. .\npattern:\n. ?\n? ?", "allows no clue at r1c1, but its grid has one"],
  ["tapa", "grid:\n8 . .\n. . .\n. . 1", "no solution meets the 8 at r1c1"],
  ["tapa", "solution:\n# . #\n. . .", "its solution breaks a rule"],
  ["tapa", `pattern:\n??#??\n?????\n?????\n?????\n?????\nsolution:\n${CROSS}`, "its solution allows no clue at r1c3"],
  [
    "masyu",
    "pattern:\n# ? #\n? ? ?\n? # ?\nprogress:\n? ? ?\n. ? ?\n? ? ?",
    "r2c1 is off the loop, with a clue at r3c2",
  ],
])("an impossible %s is told which part is at fault (%#)", async (id, text, cause) => {
  expect(await complete(id, text)).toMatchObject({ status: "impossible", reason: expect.stringContaining(cause) });
});

test("a solution that no clues can fix comes with the nearest miss", async () => {
  const { status, nearest } = await complete(
    "tapa",
    `pattern:\n?????\n?????\n.....\n.....\n.....\nsolution:\n${CROSS}`,
  );
  expect(status).toBe("impossible");
  expect(nearest.open).toContain(20);
  expect(nearest.puzzle.grid[6]).toEqual([5]);
});

test("regions may be left undrawn, and a genre with no clues in its cells takes no pattern", async () => {
  const lits = await loadGenre("lits");
  const read = (text) => readSketch(lits, text, { size: { rows: 6, columns: 6 } });
  expect(read("regions:\n? a a\nb ? .")).toMatchObject({
    undrawn: [0, 4],
    stated: { regions: [null, 0, 0, 1, null, null] },
  });
  expect(() => read("pattern: # .")).toThrow('takes no "pattern"');
});

test("a pattern that cuts the wall off from most of the grid still gets a full corner", async () => {
  const saltire = "#.....#\n.#...#.\n..#.#..\n...#...\n..#.#..\n.#...#.\n#.....#";
  const { solution } = await complete("tapa", `pattern:\n${saltire}`);
  // A corner has nine cells, and the rule against 2×2 blocks leaves at most eight of them.
  expect(solution.filter(Boolean).length).toBeGreaterThanOrEqual(7);
});
