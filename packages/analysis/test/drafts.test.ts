import { countries } from "@gp/countries";
import { seededRandom } from "@gp/grid";
import { masyu } from "@gp/masyu";
import { tapa } from "@gp/tapa";
import { expect, test } from "vitest";
import { Work } from "../src/budget.js";
import { factsOf, holdsIn } from "../src/facts.js";
import { neededInOneModel } from "../src/fixes/shared-model.js";
import { draft, explain, generate, hint } from "../src/index.js";
import { findRival } from "../src/rivals.js";

const withoutSome = (genre, puzzle, share, seed) => {
  const random = seededRandom(seed);
  return genre.withoutClues(
    puzzle,
    genre.clues(puzzle).filter(() => random.chance(share)),
  );
};

test.each([tapa, masyu])("one model leaves $name the clues that it needs, and no others", (genre) => {
  const made = generate(genre, { size: { rows: 6, columns: 6 }, seed: 2 });
  const puzzle = genre.withAllClues(made.puzzle, made.solution);
  const clues = genre.clues(puzzle);
  const limits = { deadline: Infinity, work: new Work(), conflictLimit: Infinity };
  const needed = neededInOneModel(genre, { puzzle, solution: made.solution }, clues, limits);
  const thin = genre.withoutClues(
    puzzle,
    clues.filter((clue) => !needed.includes(clue)),
  );
  expect(genre.solve(thin).status).toBe("unique");
  for (const clue of needed) expect(genre.solve(genre.withoutClues(thin, [clue])).status).toBe("multiple");
});

test("looking near some cells first finds a rival just when there is one", () => {
  for (let seed = 1; seed <= 12; seed++) {
    const { puzzle: full, solution } = draft(countries, { rows: 6, columns: 6 }, { seed });
    const puzzle = withoutSome(countries, full, 0.15, seed);
    const rival = findRival(countries, puzzle, solution, { deadline: Infinity }, [0, 35]);
    expect(rival === undefined).toBe(countries.solve(puzzle).status === "unique");
    if (rival) expect(countries.validate(puzzle, rival)).toEqual([]);
  }
});

test("the walk of a draft that needs searches makes just the marks that are forced", () => {
  let searches = 0;
  for (let seed = 1; seed <= 4; seed++) {
    const puzzle = withoutSome(countries, draft(countries, { rows: 7, columns: 7 }, { seed }).puzzle, 0.4, seed);
    const { steps } = hint(countries, puzzle, { all: true });
    const { forced } = explain(countries, puzzle);
    searches += steps.filter(({ depth }) => depth === "search").length;
    if (!forced || steps.length === 0) continue;
    const { progress } = steps.at(-1);
    expect(factsOf(progress).filter((fact) => !holdsIn(forced, fact))).toEqual([]);
    expect(factsOf(forced).filter((fact) => !holdsIn(progress, fact))).toEqual([]);
  }
  expect(searches).toBeGreaterThan(0);
});
