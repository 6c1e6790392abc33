import type { Draft, Generator, Genre, Puzzle, Variables, Workshop } from "@gp/genre";
import { cellCount, type Random, type Size, seededRandom } from "@gp/grid";
import { OutOfTime } from "@gp/solver";
import { findRival, findSolution } from "./rivals.js";
import { deadlineOf, inTime, type TimeLimit } from "./time.js";

/** Effort is counted in conflicts and not in time, so that a seed gives the same puzzle on any machine. */
const CONFLICTS_FOR_A_SAMPLE = 3000;
const MENDS_PER_CELL = 2;
export const MOST_DRAFTS = 3000;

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

/** A random layout and a solution, with every clue that it allows. There may be other solutions. */
export function draft<P extends Puzzle, S>(
  genre: Genre<P, S>,
  size: Size,
  { seed = 1, ...limit }: TimeLimit & { readonly seed?: number } = {},
): Draft<P, S> | undefined {
  const { generator } = genre;
  if (!generator || generator.refuse?.(size)) return undefined;
  const workshop = workshopFor({ genre, generator, size, random: seededRandom(seed), deadline: deadlineOf(limit) });
  return inTime(() => {
    for (let tries = 0; tries < MOST_DRAFTS; tries++) {
      const made = soundDraft(genre, generator.draft(workshop));
      if (made) return made;
      workshop.checkTime();
    }
    return undefined;
  });
}

/** Adds every clue. A variant may use the generator of its base, whose drafts can break the added rules. */
function soundDraft<P extends Puzzle, S>(genre: Genre<P, S>, made: Draft<P, S> | undefined): Draft<P, S> | undefined {
  if (!made || genre.validate(made.puzzle, made.solution).length > 0) return undefined;
  return { puzzle: genre.withAllClues(made.puzzle, made.solution), solution: made.solution };
}

/** One try at a puzzle that has every clue, and one solution. */
export function draftUnique<P extends Puzzle, S>(job: Job<P, S>): Draft<P, S> | undefined {
  const { genre, generator, size, deadline } = job;
  const workshop = workshopFor(job);
  workshop.checkTime();
  let current = soundDraft(genre, generator.draft(workshop));
  if (!current) return undefined;
  let rival = findRival(genre, current.puzzle, current.solution, { deadline });
  for (let tries = MENDS_PER_CELL * cellCount(size); rival !== undefined && tries > 0; tries--) {
    workshop.checkTime();
    const switched: Draft<P, S> = { puzzle: genre.withAllClues(current.puzzle, rival), solution: rival };
    const allowsMoreClues: boolean = genre.clues(switched.puzzle).length > genre.clues(current.puzzle).length;
    if (!allowsMoreClues && !generator.mend) return undefined;
    const next: Draft<P, S> | undefined = allowsMoreClues
      ? switched
      : soundDraft(genre, generator.mend?.(current, rival, workshop));
    if (!next) continue;
    current = next;
    rival = findRival(genre, current.puzzle, current.solution, { deadline });
  }
  return rival === undefined ? current : undefined;
}
