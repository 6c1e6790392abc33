import type { Draft, Puzzle } from "@gp/genre";
import { cellCount } from "@gp/grid";
import { TECHNIQUES, type Technique } from "@gp/solver";
import { type Fact, literalsFor } from "../facts.js";
import { type Closure, withClosure } from "../reasoning/closure.js";
import { mayReachFar } from "../reasoning/reach.js";
import { MOST_COST, TWO_TOGETHER } from "../reasoning/techniques.js";
import { factsIn } from "./changes.js";
import type { Job } from "./job.js";
import { isDirect, isGeneral, isPlainest, type Level, LONGEST_CHAIN } from "./level.js";

/** How a puzzle stands up to the techniques below a level. */
export interface Strain {
  /** It grows as the ways forward get fewer, long before they run out, and so gives a search a slope to climb. */
  readonly amount: number;
  /** A walk may well find it at the level. */
  readonly isPromising: boolean;
}

/** The costs below a level's floor at which a puzzle is watched, as one that stalls there is on its way up. */
const RUNGS = [1, 2, MOST_COST.easy];
/** Keeps a single way forward from counting as far narrower than a few. */
const SPARE_WAYS = 2;
/** A stall counts as a supposition with so many cases. */
const CASES_IN_A_STALL = 8;
/** A walk tries other suppositions first, and where one has so many cases, it may find none short enough. */
const MANY_CASES = 4;

const MOST_LEFT_PER_CELL = 1000;
const STEEPNESS = 16;
/** One step that reaches far is nearer to the whole board than many that reach half as far. */
const REACH_STEEPNESS = 4;
const WEIGHT_OF_FULL_REACH = 1000;
const MOST_REACH = 2;

const narrowness = (open: number, ways: number): number => open ** 2 / (SPARE_WAYS + ways);
const narrownessOfCases = (open: number, cases: number): number => narrowness(open, 0) * (1 + cases / 2);

const narrownessUpTo = (closure: Closure, cost: number): number =>
  closure.advance(cost).reduce((sum, { open, ways }) => sum + narrowness(open, ways), 0);

function leftOnRungs(closure: Closure, below: number, advance: (cost: number) => void): number {
  let left = 0;
  for (const rung of RUNGS.filter((cost) => cost < below)) {
    advance(rung);
    left += rung * closure.undecided;
  }
  return left;
}

/** Ranks the puzzles that need no supposition at all, below any that does, by what the easy steps leave. It is under 1. */
function footingOf(closure: Closure): number {
  let left = closure.undecided;
  for (const rung of [...RUNGS, TECHNIQUES.manyCases.cost]) {
    closure.advanceDirectly(rung);
    left += rung * closure.undecided;
  }
  // A change adds little to so large a sum, and the search goes by ratios.
  return Math.min(1, left / (MOST_LEFT_PER_CELL * cellCount(closure.stage.puzzle))) ** STEEPNESS;
}

/** A walk takes the cheapest step, so a technique has its turn only where cheaper ones stall, and it has something to show. */
function strainFor(closure: Closure, technique: Technique, ceiling: number): Strain | undefined {
  // A walk takes a plain step of one instance before it supposes anything, however briefly.
  const isPlain = technique.cost <= TWO_TOGETHER.cost && technique.name !== TWO_TOGETHER.name;
  const advanceTo = (cost: number): unknown => (isPlain ? closure.advanceDirectly(cost) : closure.advance(cost));
  const instances = closure.unitsOf(technique.name).length;
  const amount = 1 + leftOnRungs(closure, technique.cost, advanceTo);
  let [stalls, turns] = [0, 0];
  for (let before = Infinity; ; stalls++) {
    advanceTo(Math.ceil(technique.cost) - 1);
    if (closure.isFinished) break;
    if (closure.undecided === before) return undefined;
    before = closure.undecided;
    if (closure.gainsBy(closure.unitsOf(technique.name))) turns++;
    closure.advance(technique.cost, 1);
    if (closure.undecided === before) closure.advance(ceiling, 1);
  }
  return {
    amount: amount * Math.sqrt((1 + instances) * (1 + stalls)) * (1 + turns),
    // Some general techniques are ways to use any instance, and have none of their own.
    isPromising: (isGeneral(technique) ? stalls : turns) > 0,
  };
}

function strainOfPlainest(closure: Closure, technique: Technique, ceiling: number): Strain | undefined {
  const uses = closure.advancePlainly(ceiling).filter((name) => name === technique.name).length;
  return closure.isFinished ? { amount: 1 + uses, isPromising: uses > 0 } : undefined;
}

/** A scattered instance takes the whole board only where nothing else will do, and it needs many marks. */
function strainOfReach(closure: Closure): Strain | undefined {
  let [amount, isPromising] = [1, false];
  for (;;) {
    closure.advance(TECHNIQUES.manyCases.cost, Infinity, (unit) => !mayReachFar(unit));
    if (closure.isFinished) return { amount, isPromising };
    const before = closure.undecided;
    const reach = closure.advanceByLeastReach();
    if (reach === undefined) closure.advance(TECHNIQUES.wholeBoard.cost, 1);
    if (closure.undecided === before) return undefined;
    amount += 1 + WEIGHT_OF_FULL_REACH * Math.min(MOST_REACH, reach ?? 0) ** REACH_STEEPNESS;
    isPromising ||= reach !== undefined && reach > 1;
  }
}

function strainOfChains(closure: Closure, { floor, ceiling }: Level, solution: readonly Fact[]): Strain | undefined {
  const foot = floor < LONGEST_CHAIN ? 1 : footingOf(closure);
  const onRungs = floor < LONGEST_CHAIN ? leftOnRungs(closure, floor, (cost) => closure.advance(cost)) : 0;
  let amount = 1 + onRungs + narrownessUpTo(closure, floor);
  let mostCases = 0;
  while (floor >= MOST_COST.hard && !closure.isFinished) {
    const open = closure.undecided;
    const cases = closure.advanceByCases(literalsFor(closure.stage.picture, solution));
    if (cases === undefined) break;
    mostCases = Math.max(mostCases, cases);
    amount += narrownessOfCases(open, cases) + narrownessUpTo(closure, floor);
  }
  if (closure.isFinished) return { amount: amount > 1 ? amount : foot, isPromising: mostCases >= MANY_CASES };
  amount += narrownessOfCases(closure.undecided, CASES_IN_A_STALL);
  if (floor >= LONGEST_CHAIN) return { amount, isPromising: true };
  closure.advance(ceiling);
  return closure.isFinished ? { amount, isPromising: true } : undefined;
}

/** `undefined` if the puzzle is beyond the level's ceiling. */
export function strainOf<P extends Puzzle, S>(job: Job<P, S>, draft: Draft<P, S>, level: Level): Strain | undefined {
  const { genre, budget } = job;
  const measure = (closure: Closure): Strain | undefined => {
    budget.work.addInstances(closure.weight);
    if (level.technique && isPlainest(level)) return strainOfPlainest(closure, level.technique, level.ceiling);
    if (level.technique?.name === TECHNIQUES.wholeBoard.name && closure.stage.units.some(mayReachFar))
      return strainOfReach(closure);
    return isDirect(level)
      ? strainFor(closure, level.technique, level.ceiling)
      : strainOfChains(closure, level, factsIn(job, draft));
  };
  return withClosure(genre, draft.puzzle, budget, measure, { shortens: true });
}
