import type { Draft, Puzzle } from "@gp/genre";
import { type Cell, cellCount, cells, cellsWhere, makeGrid, neighbours, type Size } from "@gp/grid";
import { cellsOfFact, cellsOfFacts, type Fact, isDrawn } from "../facts.js";
import { factsIn, leeway, varied } from "./changes.js";
import { doubtsIn, unsettledIn } from "./doubts.js";
import { draft as freeDraft } from "./drafting.js";
import type { Job } from "./job.js";
import { Recutter } from "./recutting.js";

/** A draft that is not yet a puzzle. */
export interface Miss<P extends Puzzle, S> extends Draft<P, S> {
  /** Where other solutions differ from it. */
  readonly open: readonly Cell[];
  /** Where it lacks a clue that the pattern asks for. */
  readonly unmet: readonly Cell[];
}

interface State<P extends Puzzle, S> {
  readonly draft: Draft<P, S>;
  readonly doubts: readonly Fact[];
  readonly unmet: readonly Cell[];
  /** In cells' worth, as are the constants below. */
  readonly cost: number;
}

const COST_OF_UNMET = 12;
const COST_OF_EMPTY = 3;
/** A solution may draw this share of what the genre's own drafts do. Any emptier, and it would be easy to make unique, and dull. */
const LEAST_SHARE_DRAWN = 0.85;
/** One that draws less than this share of that is nearly empty, and will do only if no other is soon found. */
const NEARLY_EMPTY = 0.7;
const WORK_FOR_A_FULLER_ONE = 2_000_000;
/** How much worse a change may be, on average: at first, and after it has long found nothing better. */
const WARMTH = { least: 0.4, most: 2.5 };
const STEPS_IN_VAIN_PER_CELL = 20;
/** With less than this share of the marks unsettled, it pays to find those that are truly in doubt. */
const NEARLY_THERE = 0.25;
const SHARE_RECUT = 0.8;

/** The open cells that lie next to a settled one or the frame, where a change is likeliest to settle more. */
function frontOf(size: Size, doubts: readonly Fact[]): Cell[] {
  const isOpen = makeGrid(size, () => 0);
  for (const fact of doubts) for (const cell of cellsOfFact(size, fact)) isOpen[cell]++;
  const most = Math.max(...isOpen);
  const open = cellsWhere(isOpen, Boolean);
  const front = open.filter(
    (cell) => isOpen[cell] < most || neighbours(size)[cell].some((other) => isOpen[other] < most),
  );
  return front.length > 0 ? front : open;
}

/** Changes drafts in small steps, steered by how much is still open, until one has a single solution. */
export class Annealer<P extends Puzzle, S> {
  private best: State<P, S> | undefined;
  /** The best of those that have one solution, but a nearly empty one. */
  private fullest: State<P, S> | undefined;
  private readonly leastDrawn: number;

  constructor(job: Job<P, S>) {
    const { genre, brief, context, budget } = job;
    const isFree = brief.sketch.solution === undefined && genre.definition.solution.input !== "placements";
    const usual = isFree && freeDraft(genre, context.size, { timeoutMs: budget.deadline - Date.now() });
    const isComparable = usual && [...genre.fields.values()].every(({ absent }) => absent);
    this.leastDrawn = isComparable ? LEAST_SHARE_DRAWN * factsIn(job, usual).filter(isDrawn).length : 0;
  }

  /** The nearest that it has come. */
  get nearest(): Miss<P, S> | undefined {
    const { best } = this;
    return best && { ...best.draft, open: cellsOfFacts(best.draft.puzzle, best.doubts), unmet: best.unmet };
  }

  isNearlyEmpty(job: Job<P, S>, draft: Draft<P, S>): boolean {
    return factsIn(job, draft).filter(isDrawn).length < NEARLY_EMPTY * this.leastDrawn;
  }

  /** `undefined` if it costs more than `most`. */
  private judged(job: Job<P, S>, draft: Draft<P, S>, most: number): State<P, S> | undefined {
    const { genre, generator, brief, budget } = job;
    const facts = factsIn(job, draft);
    const perFact = cellCount(draft.puzzle) / facts.length;
    const unmet = brief.unmetIn(draft.puzzle);
    const flaws =
      COST_OF_UNMET * unmet.length +
      COST_OF_EMPTY * perFact * Math.max(0, this.leastDrawn - facts.filter(isDrawn).length) +
      (generator.flaws?.(draft) ?? 0);
    if (flaws > most) return undefined;
    const unsettled = unsettledIn(genre, draft, budget);
    const doubts =
      unsettled.length < NEARLY_THERE * facts.length
        ? doubtsIn(genre, draft, (most - flaws) / perFact, budget)
        : unsettled;
    if (!doubts || flaws + perFact * doubts.length > most) return undefined;
    const state = { draft, doubts, unmet, cost: flaws + perFact * doubts.length };
    if (!this.best || state.cost < this.best.cost) this.best = state;
    return state;
  }

  /** `undefined` once it has long found nothing better. */
  run(job: Job<P, S>, start: Draft<P, S>): Draft<P, S> | undefined {
    const { random, context } = job;
    const { size } = context;
    const recutter = Recutter.of(job, start);
    let state = this.judged(job, recutter?.improved(start) ?? start, Infinity);
    let least = state?.cost ?? 0;
    const patience = STEPS_IN_VAIN_PER_CELL * cellCount(size);
    for (let inVain = 0; state && inVain < patience; inVain++) {
      const { doubts, unmet, draft } = state;
      const isUnique = doubts.length + unmet.length === 0;
      if (isUnique && !this.isNearlyEmpty(job, draft)) return draft;
      if (isUnique && state.cost < (this.fullest?.cost ?? Infinity)) this.fullest = state;
      if (this.fullest && job.budget.work.spent > WORK_FOR_A_FULLER_ONE) return this.fullest.draft;
      context.checkTime();
      const isAtGap = unmet.length > 0 && (doubts.length === 0 || random.chance(0.5));
      const centre = random.pick(isUnique ? cells(size) : isAtGap ? unmet : frontOf(size, doubts));
      const next = recutter && random.chance(SHARE_RECUT) ? recutter.varied(draft, centre) : varied(job, draft, centre);
      if (!next || JSON.stringify(next.puzzle) === JSON.stringify(draft.puzzle)) continue;
      // The leeway is drawn first, so that the count of what is open can stop as soon as it is used up.
      const warmth = WARMTH.least + ((WARMTH.most - WARMTH.least) * inVain) / patience;
      state = this.judged(job, next, state.cost + leeway(warmth, random)) ?? state;
      if (state.cost < least) [least, inVain] = [state.cost, 0];
    }
    return this.fullest?.draft;
  }
}
