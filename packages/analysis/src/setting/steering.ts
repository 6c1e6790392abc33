import type { Draft, Puzzle } from "@gp/genre";
import { type Cell, cells } from "@gp/grid";
import { leftOpen } from "../reasoning/closure.js";
import { MOST_COST } from "../reasoning/techniques.js";
import { varied } from "./changes.js";
import { deepened, isAllLayout, isWalkedAt } from "./deepening.js";
import { completed, type Job, stripped } from "./job.js";
import type { Level } from "./level.js";
import { isProvedUnique, thinned } from "./pruning.js";

const MOST_STEPS_IN_VAIN = { easing: 60, hardening: 150 };
const GAIN_BETWEEN_WALKS = 1.03;
/** The costs below a level's floor at which a puzzle is watched, as one that stalls there is on its way up. */
const RUNGS = [1, 2, MOST_COST.easy, 4, MOST_COST.medium];

/** The draft, with all its clues, changed until it is no harder than `ceiling`, if that can be done. */
export function eased<P extends Puzzle, S>(
  job: Job<P, S>,
  first: Draft<P, S>,
  ceiling: number,
): Draft<P, S> | undefined {
  const { genre, generator, brief, random, context, budget } = job;
  // A puzzle with a second solution always has some, so none left means that it is still unique.
  const unsettledIn = ({ puzzle }: Draft<P, S>): Cell[] => leftOpen(genre, puzzle, budget, [ceiling])[0];
  let current = first;
  let unsettled = ceiling === Infinity ? [] : unsettledIn(current);
  for (let inVain = 0; unsettled.length > 0 && inVain < MOST_STEPS_IN_VAIN.easing; inVain++) {
    context.checkTime();
    const cell = random.pick(unsettled);
    const next =
      generator.ease && !brief.hasLayout
        ? completed(job, generator.ease(current, cell, context))
        : varied(job, current, cell);
    if (!next || brief.unmetIn(next.puzzle).length > 0 || !isProvedUnique(job, next)) continue;
    const left = unsettledIn(next);
    // A change that gains nothing may open the way for another, but clutters the layout, so it is a last resort.
    const leastGain = inVain < MOST_STEPS_IN_VAIN.easing / 2 ? 1 : 0;
    if (unsettled.length - left.length < leastGain) continue;
    if (left.length < unsettled.length) inVain = 0;
    [current, unsettled] = [next, left];
  }
  return unsettled.length === 0 ? current : undefined;
}

/**
 * A puzzle without its spare clues, changed in small steps until what is below the level no longer finishes it. It stays
 * unique and within the level's ceiling. If it does not get there, it gives the hardest that it has met.
 */
export function hardened<P extends Puzzle, S>(job: Job<P, S>, first: Draft<P, S>, level: Level): Draft<P, S> {
  const { floor, ceiling } = level;
  const { genre, brief, random, context, budget } = job;
  if (floor >= MOST_COST.medium && isAllLayout(job, first)) return deepened(job, first, level);
  const rungs = [...RUNGS.filter((cost) => cost < floor), floor];
  /** The hardness of the last puzzle that stalled, and that the walk found a way through all the same. */
  let walked = 0;
  const isBeyondWalk = (draft: Draft<P, S>, hardness: number): boolean => {
    if (hardness < walked * GAIN_BETWEEN_WALKS) return false;
    walked = hardness;
    return isWalkedAt(job, draft, level);
  };
  const judged = (draft: Draft<P, S>) => {
    const open = leftOpen(genre, draft.puzzle, budget, ceiling === Infinity ? rungs : [...rungs, ceiling]);
    const stalls = open.slice(0, rungs.length);
    const hardness = stalls.reduce((sum, { length }, rung) => sum + length * 2 ** rung, 0);
    return {
      draft,
      // Where `leftOpen` stalls on every supposition, one with cases mostly goes on.
      isThere: stalls[rungs.length - 1].length > 0 && (floor < MOST_COST.hard || isBeyondWalk(draft, hardness)),
      hardness: open[rungs.length]?.length ? -1 : hardness,
    };
  };
  let state = floor > 0 ? judged(first) : undefined;
  for (let inVain = 0; state && !state.isThere && inVain < MOST_STEPS_IN_VAIN.hardening; inVain++) {
    context.checkTime();
    const { puzzle, solution } = state.draft;
    const full = completed(job, { puzzle: stripped(job, puzzle), solution });
    const changed = full && (varied(job, full, random.pick(cells(context.size))) ?? full);
    if (!changed || brief.unmetIn(changed.puzzle).length > 0 || !isProvedUnique(job, changed)) continue;
    const next = thinned(job, changed, Infinity, { model: puzzle });
    if (JSON.stringify(next.puzzle) === JSON.stringify(puzzle)) continue;
    const rival = judged(next);
    if (rival.hardness > state.hardness) inVain = 0;
    if (rival.hardness >= state.hardness || (rival.isThere && floor >= MOST_COST.hard)) state = rival;
  }
  return state?.draft ?? first;
}
