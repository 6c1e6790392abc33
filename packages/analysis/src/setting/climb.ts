import type { Draft, Puzzle } from "@gp/genre";
import { Exchanger } from "./exchanging.js";
import { type Fit, fitted } from "./fitting.js";
import type { Job } from "./job.js";
import { isDirect, type Level } from "./level.js";
import { type Strain, strainOf } from "./strain.js";

/** After so many tries from a puzzle, one with half its strain is as good a start. */
const TRIES_TO_HALVE = 40;
/** A try that gives no new puzzle costs far less than one that does. */
const SHARE_OF_A_VOID_TRY = 0.2;
/** A step that is too hard, and that no help mends, is mostly in all the puzzles nearby as well. */
const TRIES_IN_A_MISFIT = 25;
const SHARE_OF_WALKS = { promising: 0.5, other: 0.25 };
const CLIMB_TRIES_TO_HALVE = 400;
/** A change of layout makes little difference, and small gains add up only if most changes start from the best. */
const SHARE_FROM_BEST = 0.85;

interface Foothold<P extends Puzzle, S> {
  readonly draft: Draft<P, S>;
  readonly amount: number;
  tries: number;
}

const promiseOf = <P extends Puzzle, S>({ amount, tries }: Foothold<P, S>): number => amount / (TRIES_TO_HALVE + tries);

/**
 * Changes a puzzle in small steps until a walk finds it at a level. It stays unique, without spare clues, and within the
 * level's ceiling. Most changes make a puzzle easier, so each starts from the hardest so far that has not been tried too often.
 */
export class Climb<P extends Puzzle, S> {
  /** Since it last reached a new height. */
  triesInVain = 0;
  private best: Foothold<P, S>;
  /** By strain, so that puzzles that differ in nothing that matters share their tries. */
  private readonly footholds = new Map<number, Foothold<P, S>>();
  private readonly met = new Set<string>();
  private readonly exchanger: Exchanger<P, S>;
  private readonly isAllLayout: boolean;
  private workOnWalks = 0;
  private readonly workBefore: number;

  constructor(
    private readonly job: Job<P, S>,
    first: Draft<P, S>,
    private readonly level: Level,
  ) {
    this.best = { draft: first, amount: 0, tries: 0 };
    this.footholds.set(0, this.best);
    this.workBefore = job.budget.work.spent;
    this.exchanger = new Exchanger(job, first);
    this.isAllLayout = job.genre.clues(first.puzzle).length === 0;
  }

  get highest(): Draft<P, S> {
    return this.best.draft;
  }

  /** How much it is worth going on with, against other climbs. */
  get promise(): number {
    return this.best.amount / (CLIMB_TRIES_TO_HALVE + this.triesInVain);
  }

  /** A puzzle at the level, if one is met while it `mayGoOn`. The first is looked at in any case. */
  run(mayGoOn: () => boolean): Draft<P, S> | undefined {
    const { footholds, met, job } = this;
    while (met.size === 0 || mayGoOn()) {
      job.context.checkTime();
      const next = met.size === 0 ? this.judgedIfNew(this.highest) : this.stepFrom(this.nextStart());
      this.triesInVain += next ? 1 : SHARE_OF_A_VOID_TRY;
      if (!next) continue;
      const { draft, amount, isPromising } = next;
      const isHigher = amount > this.best.amount;
      if (this.isWorthAWalk(isPromising, isHigher)) {
        const outcome = this.walked(draft);
        if (typeof outcome === "object") return outcome;
        if (outcome === "too hard") {
          this.triesInVain += TRIES_IN_A_MISFIT;
          continue;
        }
      }
      const foothold = { draft, amount, tries: footholds.get(amount)?.tries ?? 0 };
      footholds.set(amount, foothold);
      if (isHigher) this.triesInVain = 0;
      if (isHigher || (this.isAllLayout && amount === this.best.amount)) this.best = foothold;
    }
    return undefined;
  }

  private nextStart(): Draft<P, S> {
    const start =
      this.isAllLayout && this.job.random.chance(SHARE_FROM_BEST)
        ? this.best
        : [...this.footholds.values()].reduce((one, other) => (promiseOf(other) > promiseOf(one) ? other : one));
    start.tries++;
    return start.draft;
  }

  private stepFrom(draft: Draft<P, S>): (Strain & { draft: Draft<P, S> }) | undefined {
    const { exchanger, level } = this;
    const near = exchanger.near(draft);
    if (!near || !this.isNew(near)) return undefined;
    const bare = exchanger.shed(near);
    if (bare.puzzle === near.puzzle) return this.judged(near);
    // Clues that uniqueness can spare may be what keeps it within the ceiling.
    return this.judgedIfNew(bare) ?? (level.ceiling < Infinity ? this.judged(near) : undefined);
  }

  private isNew({ puzzle }: Draft<P, S>): boolean {
    return this.met.size < this.met.add(JSON.stringify(puzzle)).size;
  }

  private judged(draft: Draft<P, S>): (Strain & { draft: Draft<P, S> }) | undefined {
    const strain = strainOf(this.job, draft, this.level);
    return strain && { draft, ...strain };
  }

  private judgedIfNew(draft: Draft<P, S>): (Strain & { draft: Draft<P, S> }) | undefined {
    return this.isNew(draft) ? this.judged(draft) : undefined;
  }

  /** Walks are dear, so those that fail get no more than half of the work. The estimate may overlook a technique. */
  private isWorthAWalk(isPromising: boolean, isHigher: boolean): boolean {
    const { workOnWalks, level, job } = this;
    const share = workOnWalks / Math.max(1, job.budget.work.spent - this.workBefore);
    return isPromising
      ? isHigher || share <= SHARE_OF_WALKS.promising
      : isDirect(level) && share <= SHARE_OF_WALKS.other;
  }

  private walked(draft: Draft<P, S>): Fit<P, S> {
    const { work } = this.job.budget;
    const before = work.spent;
    const outcome = fitted(this.job, draft, this.level, this.exchanger);
    this.workOnWalks += work.spent - before;
    return outcome;
  }
}
