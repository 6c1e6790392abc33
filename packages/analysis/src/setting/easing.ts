import type { Draft, Puzzle } from "@gp/genre";
import type { Cell } from "@gp/grid";
import { leftOpen } from "../reasoning/closure.js";
import { varied } from "./changes.js";
import { completed, type Job } from "./job.js";
import { isProvedUnique } from "./pruning.js";
import { rehoused } from "./standing.js";

const MOST_STEPS_IN_VAIN = 60;

const SHARE_REHOUSED = 0.6;

/** With all its clues, the draft after a change that may well make a cell easier to settle. */
export function changedAt<P extends Puzzle, S>(
  job: Job<P, S>,
  draft: Draft<P, S>,
  cell: Cell,
): Draft<P, S> | undefined {
  const { generator, brief, random, context } = job;
  if (brief.hasLayout) return varied(job, draft, cell);
  if (generator.ease) return completed(job, generator.ease(draft, cell, context));
  const moved = generator.standing && random.chance(SHARE_REHOUSED) ? rehoused(job, context, draft, cell) : undefined;
  return completed(job, moved) ?? varied(job, draft, cell);
}

/** The draft, with all its clues, changed until it is no harder than `ceiling`, if that can be done. */
export function eased<P extends Puzzle, S>(
  job: Job<P, S>,
  first: Draft<P, S>,
  ceiling: number,
): Draft<P, S> | undefined {
  const { genre, brief, random, context, budget } = job;
  // A puzzle with a second solution always has some, so none left means that it is still unique.
  const unsettledIn = ({ puzzle }: Draft<P, S>): Cell[] => leftOpen(genre, puzzle, budget, ceiling);
  let current = first;
  let unsettled = ceiling === Infinity ? [] : unsettledIn(current);
  for (let inVain = 0; unsettled.length > 0 && inVain < MOST_STEPS_IN_VAIN; inVain++) {
    context.checkTime();
    const cell = random.pick(unsettled);
    const next = changedAt(job, current, cell);
    if (!next || brief.unmetIn(next.puzzle).length > 0 || !isProvedUnique(job, next)) continue;
    const left = unsettledIn(next);
    // A change that gains nothing may open the way for another, but clutters the layout, so it is a last resort.
    const leastGain = inVain < MOST_STEPS_IN_VAIN / 2 ? 1 : 0;
    if (unsettled.length - left.length < leastGain) continue;
    if (left.length < unsettled.length) inVain = 0;
    [current, unsettled] = [next, left];
  }
  return unsettled.length === 0 ? current : undefined;
}
