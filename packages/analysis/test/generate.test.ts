import { loadAllGenres, loadGenre, ROUNDS } from "@gp/all";
import { rowsOf } from "@gp/grid";
import { expect, test } from "vitest";
import { generate, generateForPoints, grade, hint } from "../src/index.js";

const genres = await loadAllGenres();
const tapa = await loadGenre("tapa");
const SMALL = { "arithmetic-square": 3, coins: 4, "starry-road": 8, crisscross: 7, "overlapping-squares": 7 };
const square = (side) => ({ rows: side, columns: side });

test.each(genres.map((genre) => [genre.id, genre]))(
  "a sparse %s is repeatable, valid, unique and minimal",
  (id, genre) => {
    const options = { size: square(SMALL[id] ?? 6), seed: 3, sparse: true };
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

test.each([
  ["tapa", 7, "easy"],
  ["tapa", 7, "medium"],
  ["tapa", 7, "hard"],
  ["no-set-in-a-row", 8, "expert"],
  ["yajilin-regions", 8, "easy"],
  ["starry-road", 8, "medium"],
])("a %s of side %i asked to be %s grades as that, and is walked so", async (id, side, difficulty) => {
  const genre = await loadGenre(id);
  const { puzzle } = generate(genre, { size: square(side), difficulty });
  expect(genre.solve(puzzle).status).toBe("unique");
  expect(grade(genre, puzzle).difficulty).toBe(difficulty);
  const { steps } = hint(genre, puzzle, { all: true });
  expect(steps.some(({ depth }) => depth === "search")).toBe(difficulty === "expert");
});

test("a grade that cannot be had is given up, with what came instead", () => {
  expect(generate(tapa, { size: square(2), difficulty: "expert" })).toEqual({
    status: "impossible",
    reason: expect.stringContaining("was easy"),
  });
});

test.each([
  ["tapa", "full"],
  ["masyu", "mirror"],
  ["balance-loop", "rotational"],
  ["yajilin-regions", "rotational"],
  ["yajilin-regions", "full"],
])("the clues of a %s can have %s symmetry", async (id, symmetry) => {
  const genre = await loadGenre(id);
  const { puzzle } = generate(genre, { size: square(6), symmetry });
  const places = puzzle.grid.map((clue) => clue !== null);
  expect(places).toContain(true);
  if (symmetry !== "mirror") expect(places.toReversed()).toEqual(places);
  if (symmetry !== "rotational")
    expect(rowsOf(puzzle).flatMap((row) => row.toReversed().map((cell) => places[cell]))).toEqual(places);
  expect(genre.solve(genre.parse(genre.print(puzzle))).status).toBe("unique");
});

test("a Cave of the usual size has room for clues under full symmetry", async () => {
  const made = generate(await loadGenre("cave"), { symmetry: "full", seed: 7 });
  expect(made.status).toBe("generated");
  const places = made.puzzle.grid.map(Boolean);
  expect(places.toReversed()).toEqual(places);
});

test("a genre with nothing inside its grid refuses a symmetry", async () => {
  expect(generate(await loadGenre("pills"), { symmetry: "mirror" }).reason).toContain("this genre has none");
});

test("the more points a puzzle is for, the more effort it takes", () => {
  const [less, more] = [5, 60].map((points) => generateForPoints(tapa, points, { size: square(7) }).effort);
  expect(more).toBeGreaterThan(1.5 * less);
});

test("words in any script are used, and a list that cannot be is refused", async () => {
  const crisscross = await loadGenre("crisscross");
  const from = (...words) => generate(crisscross, { size: square(5), words });
  expect(from("東京", "京都").puzzle.words.toSorted()).toEqual(["京都", "東京"]);
  expect(from("cat", "a-b", "elephant").reason).toContain("at least two words of 2 to 5");
  expect(from("abc", "xyz").reason).toContain("no two of the words can cross");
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
    reason: expect.stringContaining("cannot generate"),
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
