import type { Draft, Puzzle } from "@gp/genre";
import { grade } from "../grade.js";
import { timeLeft } from "../time.js";
import { Exchanger } from "./exchanging.js";
import type { Job } from "./job.js";
import { isAt, type Level } from "./level.js";
import { strainOf } from "./strain.js";

/** The tries without a new height after which a fresh draft is the better bet. The upper grades take a long climb. */
const MOST_TRIES_IN_VAIN = { easy: 150, medium: 150, hard: 600, expert: 2500 };
const MOST_TRIES_AT_A_LAYOUT = 800;
/** After so many tries from a puzzle, one with half its strain is as good a start. */
const TRIES_TO_HALVE = 40;
/** A change of layout makes little difference, and small gains add up only if most changes start from the best. */
const SHARE_FROM_BEST = 0.85;

interface Foothold {
  readonly amount: number;
  tries: number;
}

const promiseOf = ({ amount, tries }: Foothold): number => amount / (TRIES_TO_HALVE + tries);

/**
 * A puzzle without its spare clues, changed in small steps until a walk finds it at the level. It stays unique and within
 * the level's ceiling. Most changes make a puzzle easier, so each starts from the hardest so far that has not been tried
 * too often. If it does not get there before `mostWork` is spent, it gives the hardest that it has met.
 */
export function hardened<P extends Puzzle, S>(
  job: Job<P, S>,
  first: Draft<P, S>,
  level: Level,
  mostWork: number,
): Draft<P, S> {
  const { genre, random, context, budget, aim } = job;
  const { work } = budget;
  if (level.floor === 0 && !level.technique) return first;
  let nextWalk = 0;
  const isWalkedAt = ({ puzzle }: Draft<P, S>): boolean => {
    const before = work.spent;
    const graded = grade(genre, puzzle, timeLeft(budget.deadline));
    work.addWalk(graded?.effort ?? 0);
    // Walks are dear, so those that fail get no more than half of the work.
    nextWalk = 2 * work.spent - before;
    return graded !== undefined && isAt(level, graded);
  };
  const exchanger = new Exchanger(job, first);
  const met = new Set<string>();
  const isNew = ({ puzzle }: Draft<P, S>): boolean => met.size < met.add(JSON.stringify(puzzle)).size;
  const judged = (draft: Draft<P, S>) => {
    const strain = strainOf(job, draft, level);
    return strain && { draft, ...strain };
  };
  const stepFrom = (draft: Draft<P, S>) => {
    const near = exchanger.near(draft);
    if (!near || !isNew(near)) return undefined;
    const bare = exchanger.shed(near);
    if (bare.puzzle === near.puzzle) return judged(near);
    // Clues that uniqueness can spare may be what keeps it within the ceiling.
    return (isNew(bare) ? judged(bare) : undefined) ?? (level.ceiling < Infinity ? judged(near) : undefined);
  };
  const isAllLayout = genre.clues(first.puzzle).length === 0;
  // Fresh layouts differ far more than those near one another, so a stuck one is given up sooner.
  const patience = Math.min(MOST_TRIES_IN_VAIN[aim], isAllLayout ? MOST_TRIES_AT_A_LAYOUT : Infinity);
  let best = { draft: first, amount: 0, tries: 0 };
  // By strain, so that puzzles that differ in nothing that matters share their tries.
  const footholds = new Map([[0, best]]);
  for (let inVain = 0; inVain < patience; inVain++) {
    context.checkTime();
    if (met.size > 0 && work.spent > mostWork) break;
    const from =
      isAllLayout && random.chance(SHARE_FROM_BEST)
        ? best
        : [...footholds.values()].reduce((one, other) => (promiseOf(other) > promiseOf(one) ? other : one));
    from.tries++;
    const next = met.size === 0 && isNew(first) ? judged(first) : stepFrom(from.draft);
    if (!next) continue;
    const { draft, amount, isPromising } = next;
    if (isPromising && (work.spent >= nextWalk || amount > best.amount) && isWalkedAt(draft)) return draft;
    const foothold = { draft, amount, tries: footholds.get(amount)?.tries ?? 0 };
    footholds.set(amount, foothold);
    if (amount > best.amount) [best, inVain] = [foothold, 0];
    else if (isAllLayout && amount === best.amount) best = foothold;
  }
  return best.draft;
}
