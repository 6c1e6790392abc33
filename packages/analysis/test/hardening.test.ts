import { loadGenre } from "@gp/all";
import { borderEdges, regionCells, seededRandom, times } from "@gp/grid";
import { expect, test } from "vitest";
import { Work } from "../src/budget.js";
import { generate, grade } from "../src/index.js";
import { Brief } from "../src/setting/brief.js";
import { Exchanger } from "../src/setting/exchanging.js";
import { jobFor } from "../src/setting/job.js";
import { levelOf } from "../src/setting/level.js";
import { smoothed } from "../src/setting/smoothing.js";
import { strainOf } from "../src/setting/strain.js";

const square = (side) => ({ rows: side, columns: side });

function jobOn(genre, { rows, columns }, changes = {}) {
  return jobFor({
    genre,
    generator: genre.generator,
    brief: new Brief(genre, { rows, columns }),
    random: seededRandom(1),
    symmetry: "none",
    conventions: {},
    aim: "hard",
    budget: { deadline: Infinity, work: new Work() },
    ...changes,
  });
}

/** Some puzzles near a sparse one, each without its spare clues. */
function neighboursIn(genre, side, symmetry = "none") {
  const first = generate(genre, { size: square(side), sparse: true, symmetry });
  const exchanger = new Exchanger(jobOn(genre, first.puzzle, { symmetry }), first);
  return times(40, () => exchanger.near(first)).flatMap((near) => (near ? exchanger.shed(near) : []));
}

test.each(["tapa", "tents", "skyscrapers", "hashi", "crisscross"])(
  "the puzzles near a %s are valid, unique and minimal",
  async (id) => {
    const genre = await loadGenre(id);
    const found = neighboursIn(genre, id === "skyscrapers" ? 4 : 7);
    expect(new Set(found.map(({ puzzle }) => genre.print(puzzle))).size).toBeGreaterThan(1);
    for (const { puzzle, solution } of found) {
      expect(genre.validate(puzzle, solution)).toEqual([]);
      expect(genre.solve(puzzle).status).toBe("unique");
      for (const clue of genre.clues(puzzle))
        expect(genre.solve(genre.withoutClues(puzzle, [clue])).status).toBe("multiple");
    }
  },
);

test("an exchange of clues keeps their symmetry", async () => {
  const found = neighboursIn(await loadGenre("tapa"), 6, "rotational");
  expect(found.length).toBeGreaterThan(0);
  for (const { puzzle } of found) expect(puzzle.grid.map(Boolean).toReversed()).toEqual(puzzle.grid.map(Boolean));
});

test("strain tells apart puzzles that are both below the level, and refuses one above it", async () => {
  const tapa = await loadGenre("tapa");
  const [easy, hard] = ["easy", "hard"].map((difficulty) => generate(tapa, { size: square(7), difficulty }));
  const job = jobOn(tapa, easy.puzzle);
  const [less, more] = [easy, hard].map((draft) => strainOf(job, draft, levelOf("expert")));
  expect(less.isPromising).toBe(false);
  expect(more.amount).toBeGreaterThan(less.amount);
  expect(strainOf(job, hard, { floor: 0, ceiling: 1 })).toBeUndefined();
});

test.each([
  ["hashi", "hard", 11, 1],
  ["crisscross", "hard", 11, 1],
  ["arithmetic-square", "expert", 3, 1],
  ["skyscrapers", "expert", 6, 21],
  ["spiral-galaxies", "expert", 10, 2],
])("%s can be %s at side %i", async (id, difficulty, side, seed) => {
  const genre = await loadGenre(id);
  const { puzzle } = generate(genre, { size: square(side), difficulty, seed });
  expect(grade(genre, genre.parse(genre.print(puzzle))).difficulty).toBe(difficulty);
});

test("a symmetry that is asked for keeps those of an upper grade only if it is one of them", async () => {
  const galaxies = await loadGenre("spiral-galaxies");
  const namesFor = (symmetry) =>
    jobOn(galaxies, square(10), { symmetry, aim: "expert" }).plan.symmetries.map(({ name }) => name);
  expect(namesFor("none")).toHaveLength(3);
  expect(namesFor("rotational")).toEqual(namesFor("none"));
  expect(namesFor("mirror")).toHaveLength(1);
});

test("smoothing keeps the number of regions, lengthens no border, and gives a solution", async () => {
  const lits = await loadGenre("lits");
  const first = generate(lits, { size: square(7) });
  const job = jobOn(lits, first.puzzle);
  const found = times(20, () => smoothed(job, first)).filter(Boolean);
  const bordersOf = (puzzle) => borderEdges(puzzle, puzzle.regions).length;
  expect(new Set(found.map(({ puzzle }) => lits.print(puzzle))).size).toBeGreaterThan(1);
  for (const { puzzle, solution } of found) {
    expect(regionCells(puzzle.regions)).toHaveLength(regionCells(first.puzzle.regions).length);
    expect(bordersOf(puzzle)).toBeLessThanOrEqual(bordersOf(first.puzzle));
    expect(lits.validate(puzzle, solution)).toEqual([]);
  }
});
