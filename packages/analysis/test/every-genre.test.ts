import { loadAllGenres } from "@gp/all";
import { blankMarks } from "@gp/genre";
import { seededRandom } from "@gp/grid";
import { describe, expect, test } from "vitest";
import { factsOf, holdsIn, withFacts } from "../src/facts.js";
import { audit, explain, hint } from "../src/index.js";

const genres = await loadAllGenres();

describe.each(genres.map((genre) => [genre.id, genre]))("%s", (_, genre) => {
  const sheet = genre.read(genre.definition.example);
  const { puzzle, solution } = sheet;
  const clues = genre.clues(puzzle);
  const kind = genre.definition.solution;
  const goal = kind.toMarks(solution, puzzle);
  const statusOf = (each) => genre.solve(each).status;
  const keeping = (source, kept) => genre.withClues(genre.withoutClues(source, genre.clues(source)), source, kept);

  test("the clues said to be redundant are just those that can go", () => {
    const padded = genre.withClues(
      puzzle,
      genre.withAllClues(puzzle, solution),
      genre.clues(genre.withAllClues(puzzle, solution)).slice(0, 3),
    );
    const spare = genre.clues(padded).filter((clue) => statusOf(genre.withoutClues(padded, [clue])) === "unique");
    expect(explain(genre, padded)).toMatchObject({ status: "unique", redundant: spare, partial: false });
  });

  const needed = clues.find((clue) => statusOf(genre.withoutClues(puzzle, [clue])) === "multiple");
  if (needed)
    test("what is forced is what all solutions share, and the suggestion makes it unique", () => {
      const loose = genre.withoutClues(puzzle, [needed]);
      const { forced, suggestion } = explain(genre, loose);
      let shared = factsOf(goal);
      genre.enumerate(loose, (each) => {
        shared = shared.filter((fact) => holdsIn(kind.toMarks(each, loose), fact));
        return true;
      });
      expect(forced).toEqual(withFacts(loose, shared));
      expect(suggestion.clues).toHaveLength(1);
      expect(genre.clues(suggestion.puzzle)).toHaveLength(clues.length);
      expect(genre.count(suggestion.puzzle)).toMatchObject({ count: 1, exact: true });
    });

  if (needed)
    test("a conflict has no solution, and each of its subsets has one", () => {
      // Clues of several solutions, mixed, contradict each other sooner or later.
      const bare = keeping(puzzle, []);
      let broken = puzzle;
      for (let seed = 0; seed < 50 && statusOf(broken) !== "none"; seed++) {
        const full = genre.withAllClues(bare, genre.solve(bare, { seed }).solution);
        broken = genre.withClues(broken, full, seededRandom(seed).shuffled(genre.clues(full)).slice(0, 4));
      }
      const { conflict } = explain(genre, broken);
      expect(statusOf(keeping(broken, conflict.clues))).toBe("none");
      for (const clue of conflict.clues)
        expect(
          statusOf(
            keeping(
              broken,
              conflict.clues.filter((other) => other !== clue),
            ),
          ),
        ).not.toBe("none");
      expect(Object.keys(genre.rules)).toEqual(expect.arrayContaining(conflict.rules));
    });

  test("hints walk to the solution", () => {
    const { status, steps } = hint(genre, puzzle, { all: true });
    expect(status).toBe("solved");
    expect(steps.at(-1).progress).toEqual(goal);
    expect(steps.length).toBeGreaterThan(1);
    for (const step of steps) expect(step.rules, step.sentence).not.toEqual([]);
  });

  test("a wrong mark is pointed out", () => {
    const [right] = factsOf({ ...goal, cells: goal.joins.includes(true) ? blankMarks(puzzle).cells : goal.cells });
    const wrong =
      "edge" in right
        ? { ...right, joined: !right.joined }
        : { ...right, mark: kind.palette(puzzle).find((mark) => mark !== right.mark) };
    expect(hint(genre, puzzle, { progress: withFacts(puzzle, [wrong]) })).toMatchObject({
      status: "mistake",
      mistake: { facts: [wrong] },
    });
  });

  test("the audit passes its example, and fails it with a wrong key", () => {
    expect(audit(genre, sheet)).toMatchObject({
      status: "unique",
      statedSolution: "right",
      statedAnswer: "right",
      faults: [],
    });
    expect(audit(genre, { ...sheet, answer: `${sheet.answer}1` }).faults).toHaveLength(1);
  });
});
