import type { Draft, Puzzle } from "@gp/genre";
import { cells } from "@gp/grid";
import { not } from "@gp/solver";
import { withBudget } from "../budget.js";
import { statableFacts } from "../facts.js";
import { grade } from "../grade.js";
import { leftOpen } from "../reasoning/closure.js";
import { timeLeft } from "../time.js";
import { varied } from "./changes.js";
import { unsettledIn } from "./doubts.js";
import { completed, type Job } from "./job.js";
import { isAt, type Level } from "./level.js";
import { isProvedUnique } from "./pruning.js";

const MOST_STEPS_IN_VAIN = 200;
const WEIGHT_OF_UNSETTLED = 4;

/** How much the engine leaves open: after one round of suppositions, and after all. A tenth of the cost of `leftOpen`. */
function opennessOf<P extends Puzzle, S>({ genre, budget }: Job<P, S>, draft: Draft<P, S>): number {
  return withBudget(budget, (model) => {
    const { engine } = model;
    const { picture } = genre.build(model, draft.puzzle);
    model.settle();
    const possible = statableFacts(draft.puzzle, picture).filter(({ literal }) => {
      if (engine.knows(literal) || engine.knows(not(literal)) || !engine.attempt(literal)) return false;
      engine.retract();
      return true;
    }).length;
    // Where nothing is left, a larger model at least had more to rule out.
    return possible > 0
      ? possible + WEIGHT_OF_UNSETTLED * unsettledIn(genre, draft, budget).length
      : -1 / model.boolean();
  });
}

/** The walk has the last word, and often finds a way where `leftOpen` stalls. */
export function isWalkedAt<P extends Puzzle, S>(
  { genre, budget }: Job<P, S>,
  { puzzle }: Draft<P, S>,
  level: Level,
): boolean {
  const graded = grade(genre, puzzle, timeLeft(budget.deadline));
  budget.work.addWalk(graded?.effort ?? 0);
  return graded !== undefined && isAt(level, graded);
}

/** It has a layout of regions or numbers to change, and no clue that could go. */
export function isAllLayout<P extends Puzzle, S>(job: Job<P, S>, draft: Draft<P, S>): boolean {
  const { genre, generator, brief, conventions } = job;
  const full = (generator.vary || generator.ease) && !brief.hasLayout && completed(job, draft);
  return !!full && genre.clues(full.puzzle).every(({ field }) => conventions.shown?.includes(field));
}

/**
 * A puzzle that has no clues to drop, changed towards a level. Few changes to a layout make any difference, so many are
 * tried, and only those that leave the engine more to do are judged as a person would.
 */
export function deepened<P extends Puzzle, S>(job: Job<P, S>, first: Draft<P, S>, level: Level): Draft<P, S> {
  const { floor, ceiling } = level;
  const { genre, random, context, budget } = job;
  const openIn = ({ puzzle }: Draft<P, S>) =>
    leftOpen(genre, puzzle, budget, ceiling === Infinity ? [floor] : [floor, ceiling]);
  if (openIn(first)[0].length > 0 && isWalkedAt(job, first, level)) return first;
  let [judged, current, most] = [first, first, opennessOf(job, first)];
  for (let inVain = 0; inVain < MOST_STEPS_IN_VAIN; inVain++) {
    context.checkTime();
    const next = varied(job, current, random.pick(cells(context.size)));
    if (!next || !isProvedUnique(job, next)) continue;
    const openness = opennessOf(job, next);
    if (openness === most || (openness < 0 && openness > most)) [current, most] = [next, openness];
    if (openness <= most) continue;
    const [atFloor, atCeiling = []] = openIn(next);
    if (atCeiling.length > 0) current = judged;
    else if (atFloor.length > 0 && isWalkedAt(job, next, level)) return next;
    else [judged, current, most, inVain] = [next, next, openness, 0];
  }
  return judged;
}
