import { type Literal, not, type Search, TRUE } from "@gp/engine";
import { times } from "@gp/grid";
import type { Instance, Position } from "../instance.js";
import type { Model } from "../model.js";
import { GUARD_TAG } from "../statement.js";

/** What follows in a position, which is `[FALSE]` if a rule is broken. Knowing more must never show less. */
export type Deduce = (position: Position) => readonly Literal[];

interface Deduction {
  readonly guard: Literal;
  readonly deduce: Deduce;
  readonly scope: readonly Literal[];
  variables?: ReadonlySet<number>;
  isWaiting: boolean;
}

const WORK_PER_DEDUCTION = 32;

/**
 * Instances for hints, each a plain function of the position. Its reasons are whatever it read and found true, and it
 * runs again when something else that it read turns true. So hundreds of them can overlap, as groups of cells do.
 */
export class Deductions {
  private readonly waiting: Deduction[] = [];
  /** By literal: the deductions that have read it while it was not true. */
  private readonly readers: Deduction[][];
  /** The literals that have gained a reader, and for each level how many had before it. */
  private readonly reads: Literal[] = [];
  private readonly readsBefore: number[] = [];
  private readonly readAt: Float64Array;
  private runs = 0;
  private readonly searchGuards: Literal[] = [];
  private isSearching = false;

  /** `literals` are all that a deduction may read, either way. */
  constructor(
    private readonly model: Model,
    literals: readonly Literal[],
  ) {
    const literalCount = 2 + literals.reduce((one, other) => Math.max(one, other), 0);
    this.readers = times(literalCount, () => []);
    this.readAt = new Float64Array(literalCount);
    model.define(() =>
      model.propagator((search) => {
        for (const literal of literals) for (const each of [literal, not(literal)]) search.watch(each, each);
        return {
          notice: (literal) => {
            if (literal !== GUARD_TAG) for (const reader of this.readers[literal]) this.wake(reader);
          },
          propagate: () => this.run(search),
          undo: (level) => this.undo(level),
        };
      }),
    );
  }

  /** One instance. It concludes nothing outside its `scope`, and hints look at it again when that changes. */
  add(describe: () => Instance, scope: readonly Literal[], deduce: Deduce): void {
    const { model } = this;
    model.instance(
      () => ({ ...describe(), propagatesFully: true }),
      () => {
        model.requireAny([TRUE, ...scope]);
        model.propagator((search, guard) => {
          const deduction = { guard, deduce, scope, isWaiting: false };
          return { notice: () => this.wake(deduction), propagate: () => this.run(search) };
        });
      },
    );
  }

  /** States a rule in full once a search begins, which the deductions then leave to it. No step sees it before. */
  forSearch(words: Instance, body: () => void): void {
    const { model } = this;
    model.instance(
      () => words,
      () =>
        model.propagator((_, guard) => {
          this.searchGuards.push(guard);
          model.engine.defer(0, () => {
            this.isSearching = true;
            model.when(guard, body);
          });
          return {};
        }),
    );
  }

  private wake(deduction: Deduction): void {
    if (deduction.isWaiting) return;
    deduction.isWaiting = true;
    this.waiting.push(deduction);
  }

  /** It stops at the first that shows anything, so that the next reads a position in which that has been followed up. */
  private run(search: Search): void {
    const isIdle = this.isSearching && this.searchGuards.every((guard) => search.isTrue(guard));
    for (let next = this.waiting.shift(); next; next = this.waiting.shift()) {
      next.isWaiting = false;
      if (!isIdle && search.isTrue(next.guard) && this.apply(search, next)) return;
    }
  }

  private apply(search: Search, deduction: Deduction): boolean {
    const { reads, readsBefore } = this;
    while (readsBefore.length < search.level) readsBefore.push(reads.length);
    const reading = new Reading(search, deduction, this.readers, reads, this.readAt, ++this.runs);
    const conclusions = deduction.deduce(reading);
    this.model.spend(WORK_PER_DEDUCTION + reading.causes.length);
    let hasShown = false;
    for (const literal of conclusions) {
      if (search.isTrue(literal)) continue;
      deduction.variables ??= new Set(deduction.scope.map((each) => each >> 1));
      if (!search.isFalse(literal) && !deduction.variables.has(literal >> 1)) continue;
      search.imply(literal, reading.causes);
      hasShown = true;
    }
    return hasShown;
  }

  private undo(level: number): void {
    const { readers, reads, readsBefore, waiting } = this;
    for (const deduction of waiting) deduction.isWaiting = false;
    waiting.length = 0;
    if (readsBefore.length <= level) return;
    for (let index = readsBefore[level]; index < reads.length; index++) readers[reads[index]].pop();
    reads.length = readsBefore[level];
    readsBefore.length = level;
  }
}

/** One run of a deduction: the position, which notes what is read of it. */
class Reading implements Position {
  readonly causes: Literal[];

  constructor(
    private readonly search: Search,
    private readonly deduction: Deduction,
    private readonly readers: readonly Deduction[][],
    private readonly reads: Literal[],
    private readonly readAt: Float64Array,
    private readonly run: number,
  ) {
    this.causes = [deduction.guard];
  }

  knows(literal: Literal): boolean {
    const isTrue = this.search.isTrue(literal);
    if (this.readAt[literal] === this.run) return isTrue;
    this.readAt[literal] = this.run;
    if (isTrue) this.causes.push(literal);
    else if (!this.search.isFalse(literal)) {
      this.readers[literal].push(this.deduction);
      this.reads.push(literal);
    }
    return isTrue;
  }
}
