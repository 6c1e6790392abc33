import { readFileSync } from "node:fs";
import { hint } from "@gp/analysis";
import { type Genre, type Marks, type Puzzle, variant } from "@gp/genre";
import { type Random, SYMMETRIES, type Symmetry, seededRandom, times } from "@gp/grid";
import { describe, expect, test } from "vitest";
import { plainSolutions, solutionsUnderPremises } from "./analysis-model.js";
import { breaksAny, counterexampleTo } from "./steps.js";
import { transformPuzzle } from "./transform.js";

export interface GenreKit<P extends Puzzle, S> {
  /** A random layout, small enough for `candidates`. It may have clues; the kit adds some that fit a solution. */
  tiny(random: Random): P;
  /** Every solution that could be drawn, right or wrong. It leans on no rule more than it must, and never on a `dropped` one. */
  candidates(puzzle: P, dropped?: string): Iterable<S>;
  /** The page whose example is run. That of the package in `packages/genres`, unless given. */
  readonly readme?: URL;
  /** How many tiny puzzles to try. */
  readonly boards?: number;
  /** All eight, unless given. */
  readonly symmetries?: readonly Symmetry[];
  /** Finishes what `transformPuzzle` began, for entries and fields that have a direction or a place. */
  adjust?(moved: P, symmetry: Symmetry, original: P): P;
  /** For each rule that is not inherent, a file whose stated solution breaks it. */
  readonly broken: Readonly<Record<string, string>>;
}

const BOARDS_PER_RULE = 12;

/** The checks that every genre must pass. */
export function testGenre<P extends Puzzle, S>(genre: Genre<P, S>, kit: GenreKit<P, S>): void {
  const kind = genre.definition.solution;
  const printed = (puzzle: P, solutions: readonly S[]): string[] =>
    solutions.map((each) => genre.printSolution(puzzle, each)).sort();
  const accepted = (puzzle: P): S[] =>
    [...kit.candidates(puzzle)].filter((each) => genre.validate(puzzle, each).length === 0);
  const enumerated = (puzzle: P): S[] => {
    const found: S[] = [];
    genre.enumerate(puzzle, (solution) => found.push(solution) > 0);
    return found;
  };
  const someOf = <T>(items: readonly T[], random: Random): T[] => items.filter(() => random.chance(0.35));

  /** Clues read off one solution leave a puzzle solvable, and those off a second may not. */
  function tinyPuzzle(seed: number): P {
    const random = seededRandom(seed);
    const layout = kit.tiny(random);
    const result = genre.solve(layout, { seed });
    if (result.status !== "multiple" || seed % 5 === 0) return layout;
    const full = genre.withAllClues(layout, result.solution);
    const puzzle = genre.withClues(layout, full, someOf(genre.clues(full), random));
    const mixed = genre.withAllClues(puzzle, result.other);
    return seed % 5 === 1 ? genre.withClues(puzzle, mixed, someOf(genre.clues(mixed), random)) : puzzle;
  }
  const forEachBoard = (check: (puzzle: P, random: Random) => void) => () =>
    void times(kit.boards ?? 40, (seed) => check(tinyPuzzle(seed), seededRandom(seed)));

  describe(genre.name, () => {
    const readme = readFileSync(kit.readme ?? new URL(`../../genres/${genre.id}/README.md`, import.meta.url), "utf8");
    const shown = new RegExp(`^\`{3}text\n(genre: ${genre.id}\n[^\`]*)`, "m").exec(readme)?.[1] ?? "";

    test.each([
      ["its example", genre.definition.example ?? ""],
      ["the example in its README", shown],
    ])("%s has the stated solution and key", (_, text) => {
      const { puzzle, solution, answer } = genre.read(text);
      const result = genre.solve(puzzle);
      expect(result.status).toBe("unique");
      expect(printed(puzzle, enumerated(puzzle))).toEqual(printed(puzzle, [solution as S]));
      expect(genre.answer(puzzle, solution as S)).toBe(answer);
      expect(genre.checkAnswer(puzzle, solution as S, ` ${answer?.toLowerCase()}`)).toBe(true);
      expect(genre.checkAnswer(puzzle, solution as S, `${answer}${answer?.[0]}`)).toBe(false);
      expect(genre.draw(puzzle, solution).solution).not.toEqual([]);
    });

    const { inherent = [] } = genre.definition;
    const droppable = Object.keys(genre.rules).filter((rule) => !inherent.includes(rule));

    test.each([...new Set([...droppable, ...Object.keys(kit.broken)])])(
      "the validator reports a breach of %s",
      (rule) => {
        const { puzzle, solution } = genre.read(kit.broken[rule]);
        const violations = genre.validate(puzzle, solution as S);
        expect(violations.filter((violation) => breaksAny(violation, [rule]))).not.toEqual([]);
        for (const violation of violations) expect(genre.rules).toHaveProperty([violation.rule]);
      },
    );

    test("the solver finds exactly what the validator accepts", () => {
      let solvable = 0;
      forEachBoard((puzzle) => {
        const expected = printed(puzzle, accepted(puzzle));
        expect(printed(puzzle, enumerated(puzzle)), genre.print(puzzle)).toEqual(expected);
        if (expected.length > 0) solvable++;
      })();
      expect(solvable).toBeGreaterThan(3);
    });

    test(
      "shortcuts and advice to the search change no solution",
      forEachBoard((puzzle) => {
        expect(printed(puzzle, plainSolutions(genre, puzzle)), genre.print(puzzle)).toEqual(
          printed(puzzle, enumerated(puzzle)),
        );
      }),
    );

    test.each(droppable)("without the rule %s, the solver still finds exactly what the validator accepts", (rule) => {
      const looser = variant(genre, { id: genre.id, without: [rule] });
      for (const puzzle of times(BOARDS_PER_RULE, (seed) => tinyPuzzle(seed + 1))) {
        const expected = [...kit.candidates(puzzle, rule)].filter((each) => looser.validate(puzzle, each).length === 0);
        const found: S[] = [];
        looser.enumerate(puzzle, (solution) => found.push(solution) <= expected.length);
        expect(printed(puzzle, found), genre.print(puzzle)).toEqual(printed(puzzle, expected));
      }
    });

    test("what a hint cites forces what it concludes, and a reason that is made wrong does not", () => {
      let plantedAndCaught = 0;
      forEachBoard((puzzle) => {
        const { steps } = hint(genre, puzzle, { all: true });
        const all = steps.length > 0 ? [...kit.candidates(puzzle)] : [];
        const candidates = all.map((solution) => ({ solution, marks: kind.toMarks(solution, puzzle) }));
        for (const step of steps) {
          expect(
            counterexampleTo(genre, puzzle, candidates, step),
            `${step.sentence}\n${genre.print(puzzle)}`,
          ).toBeUndefined();
          if (counterexampleTo(genre, puzzle, candidates, { ...step, builtOn: [], clues: [], rules: [] }))
            plantedAndCaught++;
        }
      })();
      expect(plantedAndCaught).toBeGreaterThan(0);
    });

    test(
      "a clue that is not assumed is as good as dropped",
      forEachBoard((puzzle, random) => {
        const dropped = someOf(genre.clues(puzzle), random);
        const looser = printed(puzzle, enumerated(genre.withoutClues(puzzle, dropped)));
        expect(printed(puzzle, solutionsUnderPremises(genre, puzzle, dropped)), genre.print(puzzle)).toEqual(looser);
        expect(looser).toEqual(expect.arrayContaining(printed(puzzle, enumerated(puzzle))));
      }),
    );

    test(
      "puzzles, solutions and progress survive printing, and puzzles survive JSON",
      forEachBoard((puzzle, random) => {
        expect(genre.parse(genre.print(puzzle))).toEqual(puzzle);
        expect(JSON.parse(JSON.stringify(puzzle))).toEqual(puzzle);
        for (const solution of enumerated(puzzle).slice(0, 3)) {
          const marks = kind.toMarks(solution, puzzle);
          const thin = <T>(values: readonly T[]): (T | null)[] =>
            values.map((value) => (random.chance(0.7) ? value : null));
          const progress: Marks = { cells: thin(marks.cells), joins: thin(marks.joins) };
          expect(genre.read(genre.print(puzzle, { solution, progress }))).toMatchObject({ solution, progress });
          expect(kind.fromMarks(marks, puzzle)).toEqual(solution);
          expect(genre.validate(genre.withAllClues(puzzle, solution), solution)).toEqual([]);
        }
      }),
    );

    test(
      "turning or mirroring a puzzle keeps its number of solutions",
      forEachBoard((puzzle) => {
        const { count } = genre.count(puzzle, { limit: 300 });
        for (const symmetry of kit.symmetries ?? SYMMETRIES) {
          const moved = transformPuzzle(genre, puzzle, symmetry);
          const image = kit.adjust?.(moved, symmetry, puzzle) ?? moved;
          expect(genre.count(image, { limit: 300 }).count, `${symmetry.name} of\n${genre.print(puzzle)}`).toBe(count);
        }
      }),
    );
  });
}
