import type { Draft, Generator, Genre, Puzzle, Variables, Workshop } from "@gp/genre";
import { cellCount, type Random, type Size } from "@gp/grid";
import { OutOfTime } from "@gp/solver";
import { findRival, findSolution } from "./rivals.js";
import { inTime } from "./time.js";

/** Effort is counted in conflicts and not in time, so that a seed gives the same puzzle on any machine. */
const CONFLICTS_FOR_A_SAMPLE = 3000;
const MENDS_PER_CELL = 2;

export interface Job<P extends Puzzle, S> {
  readonly genre: Genre<P, S>;
  readonly generator: Generator<P, S, Variables>;
  readonly size: Size;
  readonly random: Random;
  readonly words?: readonly string[];
  readonly deadline: number;
}

function workshopFor<P extends Puzzle, S>({
  genre,
  size,
  random,
  words,
  deadline,
}: Job<P, S>): Workshop<P, S, Variables> {
  const checkTime = (): void => {
    if (Date.now() > deadline) throw new OutOfTime();
  };
  return {
    size,
    random,
    words,
    checkTime,
    isUnique: ({ puzzle, solution }) => findRival(genre, puzzle, solution, { deadline }) === undefined,
    blank: (layout) => genre.blank(size, layout),
    sample(puzzle, style) {
      const options = { deadline, seed: random.below(2 ** 31), conflictLimit: CONFLICTS_FOR_A_SAMPLE };
      const solution = inTime(() => findSolution(genre, puzzle, options, style));
      checkTime();
      return solution;
    },
  };
}

/** One try at a puzzle that has every clue, and one solution. */
export function draftUnique<P extends Puzzle, S>(job: Job<P, S>): Draft<P, S> | undefined {
  const { genre, generator, size, deadline } = job;
  const workshop = workshopFor(job);
  const withAllClues = ({ puzzle, solution }: Draft<P, S>): Draft<P, S> => ({
    puzzle: genre.withAllClues(puzzle, solution),
    solution,
  });
  workshop.checkTime();
  const first = generator.draft(workshop);
  // A variant may use the generator of its base, whose drafts know nothing of the added rules.
  const isSound = ({ puzzle, solution }: Draft<P, S>): boolean => genre.validate(puzzle, solution).length === 0;
  if (!first || !isSound(first)) return undefined;
  let draft = withAllClues(first);
  let rival = findRival(genre, draft.puzzle, draft.solution, { deadline });
  for (let tries = MENDS_PER_CELL * cellCount(size); rival !== undefined && tries > 0; tries--) {
    workshop.checkTime();
    const switched = withAllClues({ puzzle: draft.puzzle, solution: rival });
    const allowsMoreClues = genre.clues(switched.puzzle).length > genre.clues(draft.puzzle).length;
    if (!allowsMoreClues && !generator.mend) return undefined;
    const next = allowsMoreClues ? switched : generator.mend?.(draft, rival, workshop);
    if (!next || !isSound(next)) continue;
    draft = withAllClues(next);
    rival = findRival(genre, draft.puzzle, draft.solution, { deadline });
  }
  return rival === undefined ? draft : undefined;
}
