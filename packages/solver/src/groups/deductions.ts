import { FALSE, type Literal, not, type Search } from "@gp/engine";
import type { Instance, Position } from "../instance.js";
import type { Model } from "../model.js";
import { bringIntoScope } from "../scope.js";
import { GUARD_TAG } from "../statement.js";

/** What follows in a position, or `BROKEN`. Knowing more must never show less. */
export type Deduce = (position: Position) => readonly Literal[];

export const BROKEN: readonly Literal[] = [FALSE];

interface Deduction {
  readonly guard: Literal;
  readonly deduce: Deduce;
  readonly scope: readonly Literal[];
  /** Its last runs, the latest used first. */
  readonly readings: Reading[];
  /** The literals that wake it. */
  readonly watched: Set<Literal>;
  isWaiting: boolean;
}

const WORK_PER_DEDUCTION = 32;
/** Hints try one supposition after another, and most leave a deduction as it was before any of them. */
const READINGS_KEPT = 16;

/**
 * Instances for hints, each a plain function of the position. Its reasons are whatever it read and found true, and it
 * runs again only when something that it read has changed. So hundreds of them can overlap, as groups of cells do.
 */
export class Deductions {
  /** A queue, of which so many have been `served`. */
  private readonly waiting: Deduction[] = [];
  private served = 0;
  /** By literal: the deductions that it wakes. */
  private readonly watchers: (Deduction[] | undefined)[];
  /** By literal: the run that last read it. */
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
    this.watchers = new Array(literalCount).fill(undefined);
    this.readAt = new Float64Array(literalCount);
    model.define(() =>
      model.propagator((search) => {
        for (const literal of literals) {
          search.watch(literal, literal);
          search.watch(not(literal), not(literal));
        }
        return {
          notice: (literal) => {
            const watchers = literal === GUARD_TAG ? undefined : this.watchers[literal];
            if (watchers) for (const watcher of watchers) if (search.isTrue(watcher.guard)) this.wake(watcher);
          },
          propagate: () => this.run(search),
          undo: () => {
            for (let next = this.waiting.pop(); next; next = this.waiting.pop()) next.isWaiting = false;
            this.served = 0;
          },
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
        bringIntoScope(model, scope);
        model.propagator((search, guard) => {
          const deduction = { guard, deduce, scope, readings: [], watched: new Set<Literal>(), isWaiting: false };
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
    while (this.served < this.waiting.length) {
      const next = this.waiting[this.served++];
      next.isWaiting = false;
      if (!isIdle && this.apply(search, next)) return;
    }
  }

  private apply(search: Search, deduction: Deduction): boolean {
    const { conclusions, causes } = this.readingOf(search, deduction);
    const { scope } = deduction;
    let hasShown = false;
    for (const literal of conclusions) {
      if (search.isTrue(literal)) continue;
      if (!search.isFalse(literal) && !scope.includes(literal) && !scope.includes(not(literal))) continue;
      search.imply(literal, causes);
      hasShown = true;
    }
    return hasShown;
  }

  private readingOf(search: Search, deduction: Deduction): Reading {
    const { readings, watched } = deduction;
    for (let place = 0; place < readings.length; place++) {
      const reading = readings[place];
      if (!reading.stillHolds()) continue;
      for (let later = place; later > 0; later--) readings[later] = readings[later - 1];
      readings[0] = reading;
      return reading;
    }
    const reading = new Reading(search, deduction.guard, this.readAt, ++this.runs);
    reading.conclusions = deduction.deduce(reading);
    this.model.spend(WORK_PER_DEDUCTION + reading.unknown.length);
    if (readings.unshift(reading) > READINGS_KEPT) readings.pop();
    for (const literal of reading.unknown) {
      if (watched.has(literal)) continue;
      watched.add(literal);
      this.watchers[literal] ??= [];
      this.watchers[literal].push(deduction);
    }
    return reading;
  }
}

/** One run of a deduction: the position, which notes what is read of it. */
class Reading implements Position {
  readonly causes: Literal[];
  readonly unknown: Literal[] = [];
  conclusions: readonly Literal[] = [];

  constructor(
    private readonly search: Search,
    guard: Literal,
    private readonly readAt: Float64Array,
    private readonly run: number,
  ) {
    this.causes = [guard];
  }

  knows(literal: Literal): boolean {
    const isTrue = this.search.isTrue(literal);
    if (this.readAt[literal] !== this.run) (isTrue ? this.causes : this.unknown).push(literal);
    this.readAt[literal] = this.run;
    return isTrue;
  }

  /** What spoils it moves to the front, as it will most likely do so the next time too. */
  stillHolds(): boolean {
    const { search, causes, unknown } = this;
    if (search.isTrue(unknown[0] ?? FALSE)) return false;
    for (let index = 0; index < causes.length; index++)
      if (!search.isTrue(causes[index])) return toFront(causes, index);
    for (let index = 1; index < unknown.length; index++)
      if (search.isTrue(unknown[index])) return toFront(unknown, index);
    return true;
  }
}

function toFront(literals: Literal[], index: number): false {
  const literal = literals[index];
  literals[index] = literals[0];
  literals[0] = literal;
  return false;
}
