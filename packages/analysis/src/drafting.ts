import type { Draft, DraftContext, Generator, Genre, Puzzle, Variables } from "@gp/genre";
import { type Cell, cellCount, type Random, type Size, seededRandom } from "@gp/grid";
import { Work } from "./budget.js";
import { leftOpen } from "./reasoning/closure.js";
import type { Difficulty } from "./reasoning/techniques.js";
import { findRival, findSolution } from "./rivals.js";
import { type ClueSymmetry, orbitOf, symmetric } from "./symmetry.js";
import { checkTime, deadlineOf, inTime, type TimeLimit } from "./time.js";

/** Work is counted in conflicts and not in time, so that a seed gives the same puzzle on any machine. */
const CONFLICTS_FOR_A_SAMPLE = 3000;
const MENDS_PER_CELL = 2;
const MOST_EASINGS_IN_VAIN = 60;
export const MOST_DRAFTS = 3000;

export interface Job<P extends Puzzle, S> {
  readonly genre: Genre<P, S>;
  readonly generator: Generator<P, S, Variables>;
  readonly size: Size;
  readonly random: Random;
  readonly symmetry: ClueSymmetry;
  readonly wantsDepth?: boolean;
  readonly words?: readonly string[];
  readonly budget: { readonly deadline: number; readonly work: Work };
}

function contextFor<P extends Puzzle, S>(job: Job<P, S>): DraftContext<P, S, Variables> {
  const { genre, size, random, symmetry, wantsDepth = false, words, budget } = job;
  const step = (): void => {
    budget.work.addStepOfDraft();
    checkTime(budget.deadline);
  };
  return {
    size,
    random,
    words,
    wantsDepth,
    checkTime: step,
    orbitOf: (cell) => orbitOf(size, cell, symmetry),
    isUnique: ({ puzzle, solution }) => findRival(genre, puzzle, solution, budget) === undefined,
    blank: (layout) => genre.blank(size, layout),
    sample(puzzle, style) {
      const options = { ...budget, seed: random.below(2 ** 31), conflictLimit: CONFLICTS_FOR_A_SAMPLE };
      const solution = inTime(() => findSolution(genre, puzzle, options, style));
      step();
      return solution;
    },
  };
}

/** A random layout and a solution, with every clue that it allows. There may be other solutions. */
export function draft<P extends Puzzle, S>(
  genre: Genre<P, S>,
  size: Size,
  { seed = 1, ...limit }: TimeLimit & { readonly seed?: number | undefined } = {},
): Draft<P, S> | undefined {
  const { generator } = genre;
  if (!generator || generator.refuse?.(size)) return undefined;
  const budget = { deadline: deadlineOf(limit), work: new Work() };
  const job: Job<P, S> = { genre, generator, size, random: seededRandom(seed), symmetry: "none", budget };
  const context = contextFor(job);
  return inTime(() => {
    for (let tries = 0; tries < MOST_DRAFTS; tries++) {
      const made = soundDraft(job, generator.draft(context));
      if (made) return made;
      context.checkTime();
    }
    return undefined;
  });
}

/** Adds every clue that the symmetry allows. A variant may use the generator of its base, whose drafts can break its rules. */
function soundDraft<P extends Puzzle, S>(
  { genre, symmetry }: Job<P, S>,
  made: Draft<P, S> | undefined,
): Draft<P, S> | undefined {
  if (!made || genre.validate(made.puzzle, made.solution).length > 0) return undefined;
  const { puzzle, solution } = made;
  return { puzzle: symmetric(genre, genre.withAllClues(puzzle, solution), symmetry), solution };
}

/** One try at a puzzle that has every clue, and one solution. */
export function draftUnique<P extends Puzzle, S>(job: Job<P, S>): Draft<P, S> | undefined {
  const { genre, generator, size, budget } = job;
  const context = contextFor(job);
  context.checkTime();
  let current = soundDraft(job, generator.draft(context));
  if (!current) return undefined;
  let rival = findRival(genre, current.puzzle, current.solution, budget);
  for (let tries = MENDS_PER_CELL * cellCount(size); rival !== undefined && tries > 0; tries--) {
    context.checkTime();
    const switched: Draft<P, S> | undefined = soundDraft(job, { puzzle: current.puzzle, solution: rival });
    const allowsMoreClues: boolean =
      switched !== undefined && genre.clues(switched.puzzle).length > genre.clues(current.puzzle).length;
    if (!allowsMoreClues && !generator.mend) return undefined;
    const next: Draft<P, S> | undefined = allowsMoreClues
      ? switched
      : soundDraft(job, generator.mend?.(current, rival, context));
    if (!next) continue;
    current = next;
    rival = findRival(genre, current.puzzle, current.solution, budget);
  }
  return rival === undefined ? current : undefined;
}

/** The draft, with its layout changed until it is no harder than `ceiling`, if that can be done. */
export function eased<P extends Puzzle, S>(
  job: Job<P, S>,
  first: Draft<P, S>,
  ceiling: Difficulty,
): Draft<P, S> | undefined {
  const { genre, generator, random, budget } = job;
  const context = contextFor(job);
  // A puzzle with a second solution always has some, so none left means that it is still unique.
  const unsettledIn = ({ puzzle }: Draft<P, S>): Cell[] => leftOpen(genre, puzzle, budget, ceiling);
  let current = first;
  let unsettled = unsettledIn(current);
  for (let inVain = 0; unsettled.length > 0 && generator.ease && inVain < MOST_EASINGS_IN_VAIN; inVain++) {
    context.checkTime();
    const next = soundDraft(job, generator.ease(current, random.pick(unsettled), context));
    const left = next && unsettledIn(next);
    // A change that gains nothing may open the way for another, but clutters the layout, so it is a last resort.
    const leastGain = inVain < MOST_EASINGS_IN_VAIN / 2 ? 1 : 0;
    if (!next || !left || unsettled.length - left.length < leastGain) continue;
    if (left.length < unsettled.length) inVain = 0;
    [current, unsettled] = [next, left];
  }
  return unsettled.length === 0 ? current : undefined;
}
