import { type Draft, listed, type Puzzle, plural } from "@gp/genre";
import { cellCount } from "@gp/grid";
import { OutOfTime, type Technique } from "@gp/solver";
import { gradeFrom } from "../grade.js";
import { DIFFICULTIES, type Difficulty, MOST_COST } from "../reasoning/techniques.js";
import { type TimeLimit, timeLeft } from "../time.js";
import { Annealer, type Miss } from "./annealing.js";
import { designate } from "./designate.js";
import { firstDraft, MOST_DRAFTS, mended } from "./drafting.js";
import { eased } from "./easing.js";
import { Hardener } from "./hardening.js";
import type { Job } from "./job.js";
import { isAt, isPlainest, isUpper, type Level } from "./level.js";
import { isMinimal, isMostlyGiven, thinned } from "./pruning.js";
import { atUsualDensity } from "./recutting.js";
import { isPlaced } from "./standing.js";
import { walkThrough } from "./walking.js";

export interface Generated<P extends Puzzle, S> extends Draft<P, S> {
  readonly status: "generated";
  readonly difficulty: Difficulty;
  readonly effort: number;
  /** No clue could go. Otherwise some are there for the genre's conventions, the sketch, the symmetry or the difficulty. */
  readonly minimal: boolean;
  /** Where the technique asked for is too plain to be had by itself, the easy ones above it that its walk uses too. */
  readonly alsoUses?: readonly string[];
}

/** What is sought. One that is not `isStrict` is only a preference, and another will do after a while. */
export interface Goal extends Level {
  readonly isStrict: boolean;
}

/** The work after which it takes a puzzle that is not all that was preferred. */
const WORK_FOR_A_BETTER_ONE = 300_000;
/** The work, at the genre's usual size, after which it gives up. A sketch or an upper grade is worth far more. */
const MOST_WORK = { free: 6_000_000, climbing: 40_000_000, expert: 200_000_000, sketched: 40_000_000 };
const WORK_WITH_CONVENTIONS = 1_500_000;
/** For a technique of cost 1. A dearer one is likelier to be had by itself, and gets more. */
const WORK_FOR_THE_PLAINEST = 600_000;
/** Where so many drafts had to be mostly given to be plain enough, the rest would too. */
const MOST_OVERFULL_DRAFTS = 2;
const LEAST_SHARE_OF_WORK = 0.05;
/** A grid much smaller than the usual one may have no hard puzzle at all, which is better said soon. */
const LEAST_SCALE_TO_CLIMB = 0.6;
const TOO_HARD = "harder even with every clue";

const dearerThan = (asked: Technique | undefined, used: readonly Technique[]): string[] =>
  used.flatMap(({ name, cost }) => (asked && cost > asked.cost && name !== asked.name ? name : []));

/** Drafts, mends and steers until it has a puzzle that is as asked. */
export class Search<P extends Puzzle, S> {
  /** The best puzzle so far that is not as asked. */
  fallback: Generated<P, S> | undefined;
  private annealer: Annealer<P, S> | undefined;
  private workBeforeThisCeiling = 0;
  private overfullDrafts = 0;
  private hardener: Hardener<P, S>;
  private readonly outcomes = new Set<Difficulty | typeof TOO_HARD>();

  constructor(
    private job: Job<P, S>,
    private goal: Goal,
    private readonly onProgress: TimeLimit["onProgress"],
  ) {
    this.hardener = new Hardener(goal);
  }

  get nearest(): Miss<P, S> | undefined {
    const { puzzle, solution } = this.fallback ?? {};
    return puzzle && solution !== undefined ? { puzzle, solution, open: [], unmet: [] } : this.annealer?.nearest;
  }

  /** The grid's area, against the usual one. */
  private get scale(): number {
    const { generator, context } = this.job;
    return Math.max(LEAST_SHARE_OF_WORK, cellCount(context.size) / cellCount(generator.size));
  }

  private get mostWork(): number {
    const { scale, job } = this;
    const { brief, aim } = job;
    if (this.fallback && !this.goal.isStrict) return WORK_FOR_A_BETTER_ONE;
    const isClimbing = scale >= LEAST_SCALE_TO_CLIMB && (isUpper(aim) || this.goal.technique !== undefined);
    const climbing = aim === "expert" ? "expert" : "climbing";
    const free = isClimbing ? climbing : "free";
    const usual = MOST_WORK[brief.isBinding ? "sketched" : free];
    return usual * Math.max(scale, scale ** 2);
  }

  /** The work at which it next asks for less, or else gives up. */
  private get workBeforeGivingWay(): number {
    const { goal, scale } = this;
    if (isPlainest(goal)) return this.workBeforeThisCeiling + WORK_FOR_THE_PLAINEST * scale * goal.ceiling ** 2;
    return Object.values(this.job.conventions).some(Boolean) ? WORK_WITH_CONVENTIONS : this.mostWork;
  }

  /** A puzzle, or why it gave up. */
  run(): Generated<P, S> | string {
    const { isStrict, technique } = this.goal;
    const { brief, budget } = this.job;
    const mostDrafts = brief.isBinding && !brief.hasLayout ? Infinity : MOST_DRAFTS;
    let tries = 0;
    for (; tries < mostDrafts && budget.work.spent < this.mostWork; tries++) {
      // A field that is only avoided is used after all, rather than have no puzzle.
      const isTight = brief.sketch.solution !== undefined || isPlainest(this.goal);
      if (budget.work.spent > 2 * WORK_FOR_A_BETTER_ONE || (isTight && tries > 0))
        this.job = { ...this.job, conventions: { ...this.job.conventions, avoided: undefined } };
      // So are the other conventions, rather than miss a grade that was asked for.
      if (isStrict && this.outcomes.size > 0 && budget.work.spent > WORK_WITH_CONVENTIONS)
        this.job = { ...this.job, conventions: {} };
      // In many genres, no puzzle can be solved with less than all the easy steps.
      const isDue = budget.work.spent >= this.workBeforeGivingWay || this.overfullDrafts >= MOST_OVERFULL_DRAFTS;
      if (isPlainest(this.goal) && isDue) {
        this.workBeforeThisCeiling = budget.work.spent;
        this.overfullDrafts = 0;
        this.goal = { ...this.goal, ceiling: Math.floor(this.goal.ceiling) + 1 };
        this.hardener = new Hardener(this.goal);
      }
      const draft = this.uniqueDraft();
      const made = draft && this.finished(draft);
      if (made) return made;
    }
    if (this.fallback && !isStrict) return this.fallback;
    const outcomes = ([...DIFFICULTIES, TOO_HARD] as const).filter((each) => this.outcomes.has(each));
    const advice = `; try another ${technique ? "technique" : "grade"}, size or seed`;
    return outcomes.length > 0
      ? `what came of ${plural(tries, "draft")} was ${listed(outcomes, "or")}${advice}`
      : `${plural(tries, "draft")} gave no puzzle with just one solution, and there may be none`;
  }

  /** One try at a puzzle that has every clue, and one solution. */
  private uniqueDraft(): Draft<P, S> | undefined {
    const { job } = this;
    const { brief } = job;
    const first = firstDraft(job);
    if (!first) return undefined;
    const thin = !brief.isBinding && atUsualDensity(job, first);
    if (thin) return thin;
    const isMended = !brief.isBinding || !brief.hasLayout;
    const { isUnique, ...draft } = isMended ? mended(job, first) : { ...first, isUnique: false };
    if (brief.isBinding) this.annealer ??= new Annealer(job);
    if (isUnique && brief.unmetIn(draft.puzzle).length === 0 && !this.annealer?.isNearlyEmpty(job, draft)) return draft;
    if (!brief.isBinding && !job.conventions.avoided && !isPlaced(job)) return undefined;
    this.annealer ??= new Annealer(job);
    return this.annealer.run(job, draft);
  }

  /** Brings a draft to the level. One that does not get there is kept as the fallback. */
  private finished(draft: Draft<P, S>): Generated<P, S> | undefined {
    const { job, goal, onProgress } = this;
    const { genre, budget } = job;
    // A sketch is hard enough to complete at all, so for one a preference is not pursued.
    const isSteered = goal.isStrict || !job.brief.isBinding;
    const easyEnough = isSteered ? eased(job, draft, goal.ceiling) : draft;
    if (!easyEnough && goal.isStrict && !job.brief.isBinding) {
      this.outcomes.add(TOO_HARD);
      return undefined;
    }
    const thin = thinned(job, easyEnough ?? draft, goal.ceiling, onProgress);
    if (isPlainest(goal) && !job.brief.isBinding && isMostlyGiven(job, thin)) {
      this.overfullDrafts++;
      return undefined;
    }
    const mostWork = goal.isStrict ? this.workBeforeGivingWay : budget.work.spent + WORK_FOR_A_BETTER_ONE;
    const { puzzle, solution } = easyEnough && isSteered ? this.hardener.hardened(job, thin, mostWork) : thin;
    const graded = gradeFrom(puzzle, walkThrough(job, puzzle));
    const { status } = genre.solve(puzzle, timeLeft(budget.deadline));
    if (status === "timeout") throw new OutOfTime();
    if (status !== "unique")
      throw new Error(`a generated ${genre.name} is not unique: dropping a clue must only add solutions`);
    const { difficulty, effort } = graded;
    this.outcomes.add(difficulty);
    const distance = ({ difficulty: each }: { difficulty: Difficulty }): number =>
      each === "expert" ? Infinity : Math.abs(MOST_COST[each] - Math.min(goal.ceiling, MOST_COST.hard));
    const isThere = isSteered ? isAt(goal, graded.techniques) : difficulty !== "expert";
    if (!isThere && this.fallback && distance(this.fallback) <= distance(graded)) return undefined;
    const alsoUses = dearerThan(goal.technique, graded.techniques);
    const made: Generated<P, S> = {
      status: "generated",
      puzzle: puzzle.answerRows || puzzle.answerCells ? puzzle : designate(genre, puzzle, solution, graded),
      solution,
      difficulty,
      effort,
      minimal: isMinimal(job, { puzzle, solution }),
      ...(alsoUses.length > 0 && { alsoUses }),
    };
    if (!isThere) this.fallback = made;
    return isThere ? made : undefined;
  }
}
