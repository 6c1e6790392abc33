import type { Draft, Puzzle } from "@gp/genre";
import { Climb } from "./climb.js";
import type { Job } from "./job.js";
import type { Level } from "./level.js";

/** The tries without a new height after which a fresh draft is the better bet. */
const MOST_TRIES_IN_VAIN = 150;
const MOST_CLIMBS_KEPT = 4;

/**
 * Climbs from drafts towards a level. How high one gets depends above all on where it starts, so each start is soon left
 * for another, and half of the work goes to the best of those that were left.
 */
export class Hardener<P extends Puzzle, S> {
  private climbs: Climb<P, S>[] = [];

  constructor(private readonly level: Level) {}

  /** A puzzle at the level, or if none is had for now or before `mostWork` is spent, the hardest that came of this draft. */
  hardened(job: Job<P, S>, first: Draft<P, S>, mostWork: number): Draft<P, S> {
    const { level } = this;
    const { work } = job.budget;
    if (level.floor === 0 && !level.technique) return first;
    const before = work.spent;
    const fresh = new Climb(job, first, level);
    const found = fresh.run(() => fresh.triesInVain < MOST_TRIES_IN_VAIN && work.spent < mostWork);
    if (found) return found;
    this.climbs = [...this.climbs, fresh].sort((one, other) => other.promise - one.promise).slice(0, MOST_CLIMBS_KEPT);
    const [best] = this.climbs;
    const until = Math.min(mostWork, 2 * work.spent - before);
    return best.run(() => work.spent < until) ?? fresh.highest;
  }
}
