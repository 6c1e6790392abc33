import type { Draft, Genre, Puzzle } from "@gp/genre";
import { cellCount, type Size, seededRandom } from "@gp/grid";
import { Work } from "../budget.js";
import { factsOf, literalsFor } from "../facts.js";
import { findRival } from "../rivals.js";
import { deadlineOf, inTime, type TimeLimit } from "../time.js";
import { Brief } from "./brief.js";
import { completed, type Job, jobFor, stripped } from "./job.js";

const MENDS_PER_CELL = 2;
export const MOST_DRAFTS = 3000;

/** A random layout and a solution, with every clue that it allows. There may be other solutions. */
export function draft<P extends Puzzle, S>(
  genre: Genre<P, S>,
  size: Size,
  { seed = 1, ...limit }: TimeLimit & { readonly seed?: number | undefined } = {},
): Draft<P, S> | undefined {
  const { generator } = genre;
  if (!generator || generator.refuse?.(size)) return undefined;
  const budget = { deadline: deadlineOf(limit), work: new Work() };
  const brief = new Brief(genre, { rows: size.rows, columns: size.columns });
  const job = jobFor({
    genre,
    generator,
    brief,
    random: seededRandom(seed),
    symmetry: "none",
    conventions: {},
    aim: "easy",
    budget,
  });
  return inTime(() => {
    for (let tries = 0; tries < MOST_DRAFTS; tries++) {
      const made = firstDraft(job);
      if (made) return made;
    }
    return undefined;
  });
}

/** One try at a draft that keeps the sketch. Where the genre's own does not, the solver finds one that takes after it. */
export function firstDraft<P extends Puzzle, S>(job: Job<P, S>): Draft<P, S> | undefined {
  const { genre, generator, brief, context } = job;
  context.checkTime();
  const { solution: stated } = brief.sketch;
  if (stated !== undefined && brief.hasLayout) return completed(job, { puzzle: brief.begun, solution: stated });
  const own = generator.draft(context);
  const kept = completed(job, own);
  if (brief.isEmpty || (kept && brief.unmetIn(kept.puzzle).length === 0)) return kept;
  const puzzle = brief.hasLayout ? brief.begun : own && stripped(job, own.puzzle);
  if (!puzzle || genre.definition.faultOf?.(puzzle)) return undefined;
  const likeness = own ? factsOf(genre.definition.solution.toMarks(own.solution, own.puzzle)) : [];
  const solution = context.sample(puzzle, (model, { picture }) => {
    for (const literal of literalsFor(picture, likeness)) model.tryFirst(literal, 1);
  });
  return solution === undefined ? kept : completed(job, { puzzle, solution });
}

/** The draft, changed by the genre until it has one solution, and whether that was reached. */
export function mended<P extends Puzzle, S>(job: Job<P, S>, first: Draft<P, S>): Draft<P, S> & { isUnique: boolean } {
  const { genre, generator, context, budget } = job;
  let current = first;
  let rival = findRival(genre, current.puzzle, current.solution, budget);
  for (let tries = MENDS_PER_CELL * cellCount(context.size); rival !== undefined && tries > 0; tries--) {
    context.checkTime();
    const switched: Draft<P, S> | undefined = completed(job, { puzzle: current.puzzle, solution: rival });
    const allowsMoreClues: boolean =
      switched !== undefined && genre.clues(switched.puzzle).length > genre.clues(current.puzzle).length;
    if (!allowsMoreClues && !generator.mend) break;
    const next: Draft<P, S> | undefined = allowsMoreClues
      ? switched
      : completed(job, generator.mend?.(current, rival, context));
    if (!next) continue;
    current = next;
    rival = findRival(genre, current.puzzle, current.solution, budget);
  }
  return { puzzle: current.puzzle, solution: current.solution, isUnique: rival === undefined };
}
