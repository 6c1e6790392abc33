import { grown } from "./buffers.js";
import { Intake } from "./intake.js";
import { Learning } from "./learning.js";
import { OutOfTime } from "./limits.js";
import { FALSE, type Literal, not, TRUE } from "./literal.js";
import { Network } from "./network.js";
import type { Propagator, Search } from "./propagator.js";
import { Restarts } from "./restarts.js";
import { DECISION, IS_FALSE, IS_TRUE } from "./trail.js";

export interface EngineOptions {
  /** A time on the clock of `Date.now()`. After it, building and solving throw `OutOfTime`. */
  readonly deadline?: number | undefined;
  /** Makes the search start from random choices, the same ones for the same seed. */
  readonly seed?: number | undefined;
  /** A limit on effort that, unlike the deadline, is the same on every machine. It throws `OutOfTime` too. */
  readonly conflictLimit?: number | undefined;
}

const WORK_BETWEEN_CLOCK_READINGS = 4096;
const WORK_PER_SEARCH_STEP = 128;

/** An incremental clause-learning solver. Constraints may be added between solves, and what it learnt is kept. */
export class Engine {
  private readonly network = new Network();
  private readonly intake = new Intake(this.network);
  private readonly learning = new Learning(this.network);
  private restarts = new Restarts();
  private solution = new Int8Array(0);
  private seed: number | undefined;
  private work = 0;
  private deferred: { conflicts: number; add(): void }[] = [];
  deadline = Infinity;
  conflictLimit = Infinity;
  /** After `solve` or `assume` has failed: assumptions that cannot all hold. Empty if none is to blame. */
  core: readonly Literal[] = [];

  constructor(options: EngineOptions = {}) {
    this.reset(options);
  }

  /** Forgets every variable and constraint, but keeps the memory for the next model. */
  reset({ deadline = Infinity, conflictLimit = Infinity, seed }: EngineOptions = {}): void {
    this.network.clear();
    this.restarts = new Restarts();
    this.work = 0;
    this.deferred = [];
    this.deadline = deadline;
    this.conflictLimit = conflictLimit;
    this.seed = seed;
    this.network.addVariable();
    this.network.trail.assign(TRUE, DECISION);
    this.intake.propagate();
  }

  /** The conflicts met so far: a measure of effort that does not depend on the machine. */
  get conflicts(): number {
    return this.restarts.conflicts;
  }

  /** Roughly the bytes that it holds. */
  get footprint(): number {
    return 80 * this.network.capacity + 4 * (this.network.clauses.footprint + this.network.sums.footprint);
  }

  /** Counts some work, and now and then reads the clock. Long loops outside the engine call it too. */
  spend(work = 1): void {
    this.work += work;
    if (this.work < WORK_BETWEEN_CLOCK_READINGS) return;
    this.work = 0;
    if (Date.now() > this.deadline) throw new OutOfTime();
  }

  /** A new variable, as the literal that says it is true. */
  newVariable(): Literal {
    this.spend();
    const variable = this.network.addVariable();
    if (this.seed !== undefined) this.network.scramble(variable, this.seed);
    return 2 * variable;
  }

  /** Whenever `guard` is true, at least one of the literals is. */
  addClause(literals: readonly Literal[], guard: Literal = TRUE): void {
    if (this.readyToAdd(literals.length)) this.intake.addClause(literals, not(guard));
  }

  /** The same as a clause of `consequence` with `condition` as its guard, but quicker. */
  addImplication(condition: Literal, consequence: Literal): void {
    if (this.readyToAdd(2)) this.intake.addShort(consequence, not(condition), FALSE);
  }

  /** Whenever `guard` is true, the true literals weigh at least `bound`. Without `weights`, each weighs 1. */
  addAtLeast(literals: readonly Literal[], bound: number, weights?: readonly number[], guard: Literal = TRUE): void {
    if (this.readyToAdd(literals.length)) this.intake.addSum(literals, weights, 1, Math.ceil(bound), not(guard));
  }

  addAtMost(literals: readonly Literal[], bound: number, weights?: readonly number[], guard: Literal = TRUE): void {
    if (this.readyToAdd(literals.length)) this.intake.addSum(literals, weights, -1, -Math.floor(bound), not(guard));
  }

  /** `onWatch` hears of each literal that the propagator watches. */
  addPropagator(create: (search: Search) => Propagator, onWatch?: (literal: Literal) => void): void {
    if (!this.readyToAdd(WORK_PER_SEARCH_STEP)) return;
    if (this.network.propagators.add(create, onWatch)) this.intake.propagate();
    else this.network.contradictory = true;
  }

  /** Calls `add` once the search has met so many conflicts. What it adds must follow from the other constraints. */
  defer(conflicts: number, add: () => void): void {
    const place = this.deferred.findLastIndex((other) => other.conflicts >= conflicts) + 1;
    this.deferred.splice(place, 0, { conflicts, add });
  }

  private readyToAdd(work: number): boolean {
    this.spend(work);
    if (this.network.trail.level > 0) this.network.backtrack(0);
    return !this.network.contradictory;
  }

  /** Has the search try `literal` before its negation, and earlier than others the higher its `priority`. */
  prefer(literal: Literal, priority = 0): void {
    this.network.phases.prefer(literal);
    if (priority > 0) this.network.order.bump(literal >> 1, priority);
  }

  /** Whether propagation has shown `literal` to be true, under the assumptions in force. */
  knows(literal: Literal): boolean {
    return this.network.trail.values[literal] === IS_TRUE;
  }

  /** Orders the literals that it knows by when it came to know them. */
  momentOf(literal: Literal): number {
    return this.network.trail.momentOf(literal);
  }

  /** The moment that the next literal to be known will have. */
  get moment(): number {
    return this.network.trail.length;
  }

  /** The literals that it has come to know from `moment` on, in order. */
  knownSince(moment: number): Literal[] {
    const { literals, length } = this.network.trail;
    const known: Literal[] = [];
    for (let position = moment; position < length; position++) known.push(literals[position]);
    return known;
  }

  /** Whether `literal` is true in the latest solution. */
  holds(literal: Literal): boolean {
    return this.solution[literal] === IS_TRUE;
  }

  /** Whether there is a solution in which all the assumptions are true. If there is none, see `core`. */
  solve(assumptions: readonly Literal[] = []): boolean {
    return !this.enumerate([], () => false, assumptions);
  }

  /**
   * Calls `visit` once for each way to set the `projection` that is part of a solution, until it returns false.
   * True if none was left. Those that were passed stay ruled out wherever the same assumptions are made.
   */
  enumerate(projection: readonly Literal[], visit: () => boolean, assumptions: readonly Literal[] = []): boolean {
    const { network, learning } = this;
    if (Date.now() > this.deadline) throw new OutOfTime();
    network.backtrack(0);
    // Asked for any one solution, it keeps to the values that it was told to prefer.
    network.probing.allow(projection.length > 0 ? network.variables - network.trail.length : -Infinity);
    try {
      while (this.search(assumptions)) {
        if (this.solution.length < 2 * network.variables) this.solution = grown(this.solution, 2 * network.capacity);
        this.solution.set(network.trail.values.subarray(0, 2 * network.variables));
        if (!visit()) return false;
        learning.forbidSolution(projection, assumptions.length);
        learning.learn();
      }
      return true;
    } finally {
      network.backtrack(0);
    }
  }

  private search(assumptions: readonly Literal[]): boolean {
    const { network, learning, restarts } = this;
    const { trail } = network;
    this.core = [];
    while (!network.contradictory) {
      this.spend(WORK_PER_SEARCH_STEP);
      if (restarts.conflicts > this.conflictLimit) throw new OutOfTime();
      if (!network.propagate()) {
        restarts.conflicts++;
        learning.learn();
      } else if (trail.level === 0 && restarts.reductionIsDue) {
        network.clauses.reduce(network.variables);
        restarts.noteReduction();
      } else if (this.deferred.length > 0 && restarts.conflicts >= this.deferred[this.deferred.length - 1].conflicts) {
        network.backtrack(0);
        this.deferred.pop()?.add();
      } else if (restarts.takeRestart()) {
        network.phases.noteRestart();
        network.backtrack(restarts.reductionIsDue ? 0 : assumptions.length);
      } else if (trail.level < assumptions.length) {
        if (this.refutes(assumptions[trail.level])) return false;
        network.decide(assumptions[trail.level]);
      } else if (trail.length < network.variables) network.guess();
      else if (network.propagators.check()) return true;
      else {
        restarts.conflicts++;
        learning.learn();
      }
    }
    return false;
  }

  private refutes(assumption: Literal): boolean {
    if (this.network.trail.values[assumption] !== IS_FALSE) return false;
    this.core = [assumption, ...this.learning.decisionsBehind([not(assumption)])];
    return true;
  }

  /**
   * Makes one more assumption and propagates it, with no search and no learning. On a conflict it returns false,
   * sets `core` and takes the assumption back. Assumptions last until `retract`, a solve or a new constraint.
   */
  assume(literal: Literal): boolean {
    return this.attempt(literal, true);
  }

  /** As `assume`, but unless asked to it spares working out the `core`, which is most of what a failure costs. */
  attempt(literal: Literal, findsCore = false): boolean {
    const { network } = this;
    const { trail } = network;
    this.spend(WORK_PER_SEARCH_STEP);
    if (this.core.length > 0) this.core = [];
    if (trail.level === 0 && !network.contradictory && !network.propagate()) network.contradictory = true;
    if (network.contradictory || (findsCore ? this.refutes(literal) : trail.values[literal] === IS_FALSE)) return false;
    network.decide(literal);
    if (network.propagate()) return true;
    if (findsCore) this.core = this.learning.decisionsBehind(trail.conflict.items.slice(0, trail.conflict.length));
    this.retract();
    return false;
  }

  /** How many assumptions are in force. */
  get depth(): number {
    return this.network.trail.level;
  }

  /** Takes back the latest `count` assumptions. */
  retract(count = 1): void {
    this.network.backtrack(Math.max(0, this.network.trail.level - count));
  }

  /** The assumptions from which propagation came to know these literals. */
  assumptionsBehind(...literals: Literal[]): Literal[] {
    if (!literals.every((literal) => this.knows(literal))) throw new RangeError("the literal is not known to be true");
    return this.learning.decisionsBehind(literals);
  }
}
