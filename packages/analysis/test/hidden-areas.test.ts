import { loadGenre } from "@gp/all";
import { makeGrid, seededRandom, times } from "@gp/grid";
import { expect, test } from "vitest";
import { factsOf, holdsIn, withFacts } from "../src/facts.js";
import { explain, hint } from "../src/index.js";

// With givens up to 3, the model has no literal for an area above 4. Every claim is held against all the solutions.
const fillomino = await loadGenre("fillomino");
const random = seededRandom(1);
const size = { rows: 3, columns: 3 };
const cases = times(60, () => {
  const puzzle = fillomino.blank(size, {
    grid: makeGrid(size, () => (random.chance(0.3) ? 1 + random.below(3) : null)),
  });
  const all = [];
  fillomino.enumerate(puzzle, (solution) => all.push(fillomino.definition.solution.toMarks(solution, puzzle)) > 0);
  return { puzzle, all };
}).filter(({ all }) => all.length > 1 && all.length < 300);

const sharedBy = (all) =>
  withFacts(
    size,
    factsOf(all[0]).filter((fact) => all.every((marks) => holdsIn(marks, fact))),
  );

test("what is forced is exact, and a single clue is suggested whenever one would do", () => {
  expect(cases.length).toBeGreaterThan(20);
  for (const { puzzle, all } of cases) {
    const { forced, suggestion } = explain(fillomino, puzzle);
    expect(forced).toEqual(sharedBy(all));
    const isTelling = (area, cell) => all.filter(({ cells }) => cells[cell] === area).length === 1;
    expect(suggestion.clues.length === 1).toBe(all.some(({ cells }) => cells.some(isTelling)));
  }
});

test("a large area in the progress is a mistake just when no solution has it, and else leads to all that follows", () => {
  const statuses = new Set();
  for (const { puzzle, all } of cases) {
    const fact = { cell: random.below(9), mark: 5 + random.below(3) };
    const progress = withFacts(size, [fact]);
    const agreeing = all.filter((marks) => holdsIn(marks, fact));
    const { status, steps } = hint(fillomino, puzzle, { progress, all: true });
    statuses.add(status);
    expect(status === "mistake").toBe(agreeing.length === 0);
    if (agreeing.length > 0) expect(steps.at(-1)?.progress ?? progress).toEqual(sharedBy(agreeing));
  }
  expect(statuses).toEqual(new Set(["mistake", "stuck", "solved"]));
});

test("a hint does not just read out a given", () => {
  const puzzle = fillomino.parse(fillomino.definition.example);
  const { steps } = hint(fillomino, puzzle, { all: true });
  expect(steps.flatMap(({ facts }) => facts).filter(({ cell }) => puzzle.grid[cell])).toEqual([]);
});
