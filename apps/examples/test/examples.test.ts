import { readFileSync } from "node:fs";
import { explain, generate, hint } from "@gp/analysis";
import { growRegions, makeGrid, seededRandom } from "@gp/grid";
import { renderSvg } from "@gp/render";
import { allGrids, allLoops } from "@gp/testkit";
import { describe, expect, test } from "vitest";
import { fullMasyu } from "../src/full-masyu.js";
import { sudoku } from "../src/sudoku.js";
import { tapaLits } from "../src/tapa-lits.js";
import { treeTapa } from "../src/tree-tapa.js";

const byId = (...genres) => genres.map((genre) => [genre.id, genre]);

describe.each(byId(fullMasyu, tapaLits, sudoku, treeTapa))("%s", (id, genre) => {
  const { puzzle, solution, answer } = genre.read(
    readFileSync(new URL(`../puzzles/${id}.gp`, import.meta.url), "utf8"),
  );

  test("solves its puzzle", () => {
    expect(genre.solve(puzzle)).toEqual({ status: "unique", solution });
    expect(genre.answer(puzzle, solution)).toBe(answer);
  });

  test("gets explanations, hints and pictures with no code of its own", () => {
    expect(explain(genre, puzzle)).toMatchObject({ status: "unique", redundant: [] });
    const { status, steps } = hint(genre, puzzle, { all: true });
    expect(status).toBe("solved");
    expect(genre.definition.solution.fromMarks(steps.at(-1).progress, puzzle)).toEqual(solution);
    expect(renderSvg(genre.draw(puzzle, solution))).toContain(`<title>${genre.name}`);
  });
});

test.each(byId(fullMasyu, tapaLits, treeTapa))("the model of %s counts what its validator accepts", (_, genre) => {
  const size = { rows: 3, columns: 4 };
  const candidates = [...(genre === fullMasyu ? allLoops(size) : allGrids(size, [true, false]))];
  let total = 0;
  for (let seed = 0; seed < 6; seed++) {
    const random = seededRandom(seed);
    const clue = () => (genre === fullMasyu ? "B" : [1 + random.below(4)]);
    const grid = makeGrid(size, () => (random.chance(0.04 * seed) ? clue() : null));
    const puzzle = genre.blank(size, { grid, regions: growRegions(size, [[0], [11]], random) });
    const accepted = candidates.filter((candidate) => genre.validate(puzzle, candidate).length === 0).length;
    expect(genre.count(puzzle).count, genre.print(puzzle)).toBe(accepted);
    total += accepted;
  }
  expect(total).toBeGreaterThan(0);
});

test("a variant can be generated with the generator of its base", () => {
  const { puzzle } = generate(treeTapa, { size: { rows: 6, columns: 6 } });
  expect(treeTapa.solve(puzzle).status).toBe("unique");
});

test("a Sudoku with a digit twice in a row is explained by those two", () => {
  const puzzle = sudoku.blank(
    { rows: 9, columns: 9 },
    { grid: makeGrid({ rows: 9, columns: 9 }, (cell) => ({ 0: 5, 8: 5, 40: 1 })[cell] ?? null) },
  );
  const { clues, rules } = explain(sudoku, puzzle).conflict;
  expect([clues.map(({ place }) => place), rules]).toEqual([
    ["r1c1", "r1c9"],
    ["row", "given"],
  ]);
});
