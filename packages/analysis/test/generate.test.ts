import { loadAllGenres, loadGenre, ROUNDS } from "@gp/all";
import { expect, test } from "vitest";
import { generate, grade } from "../src/index.js";

const genres = await loadAllGenres();
const tapa = await loadGenre("tapa");
const SMALL = { "arithmetic-square": 3, coins: 4, "starry-road": 8, crisscross: 7, "overlapping-squares": 7 };
const square = (side) => ({ rows: side, columns: side });

test.each(genres.map((genre) => [genre.id, genre]))(
  "a generated %s is repeatable, valid, unique and minimal",
  (id, genre) => {
    const options = { size: square(SMALL[id] ?? 6), seed: 3 };
    const made = generate(genre, options);
    expect(made).toMatchObject({ status: "generated", minimal: true });
    expect(generate(genre, options)).toEqual(made);
    const puzzle = genre.parse(genre.print(made.puzzle));
    expect(puzzle).toEqual(made.puzzle);
    expect(genre.validate(puzzle, made.solution)).toEqual([]);
    expect(genre.count(puzzle)).toMatchObject({ count: 1, exact: true });
    for (const clue of genre.clues(puzzle))
      expect(genre.solve(genre.withoutClues(puzzle, [clue])).status).toBe("multiple");
    expect(Boolean(puzzle.answerRows ?? puzzle.answerCells)).toBe(genre.definition.key.reads !== "columns");
  },
);

test.each(["easy", "medium", "hard"])("a puzzle asked to be %s grades as that", (difficulty) => {
  const { puzzle } = generate(tapa, { size: square(7), difficulty });
  expect(grade(tapa, puzzle).difficulty).toBe(difficulty);
});

test("symmetry ties the places of the clues", () => {
  const { puzzle } = generate(tapa, { size: square(7), symmetry: "rotational" });
  expect(puzzle.grid.map(Boolean).toReversed()).toEqual(puzzle.grid.map(Boolean));
  expect(tapa.solve(puzzle).status).toBe("unique");
});

test.each([
  ["starry-road", 7],
  ["starry-road", 10],
  ["tapa-shape-division", 5],
  ["tapa", 201],
  ["tapa", 0],
])("there is no %s of side %i", async (id, side) => {
  expect(generate(await loadGenre(id), { size: square(side) })).toMatchObject({
    status: "impossible",
    reason: expect.stringContaining("there is no"),
  });
});

test("the deadline ends it with a reason", () => {
  expect(generate(tapa, { size: square(60), timeoutMs: 1 })).toMatchObject({
    status: "timeout",
    reason: expect.stringContaining("time"),
  });
});

test.each([
  [2015, 23, 600],
  [2023, 15, 679],
])("the round of %i has %i puzzles and %i points", (year, puzzles, points) => {
  expect(ROUNDS[year]).toHaveLength(puzzles);
  expect(ROUNDS[year].reduce((sum, entry) => sum + entry.points, 0)).toBe(points);
});
