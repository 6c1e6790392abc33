import { Chains, END, IntList, Queue } from "./buffers.js";
import type { Literal } from "./literal.js";
import type { Propagator, Search } from "./propagator.js";
import { BY_LAZY_REASON, BY_PROPAGATOR, DECISION, IS_FALSE, IS_TRUE, KIND_BITS, type Trail } from "./trail.js";

/** Runs the propagators of one model, and keeps the reasons that they give. */
export class Propagators {
  private all: Propagator[] = [];
  private undoable: Propagator[] = [];
  private isAwake: boolean[] = [];
  private readonly quick = new Queue();
  private readonly slow = new Queue();
  /** By the literal that turns true: a propagator's index, and its tag. */
  readonly watches = new Chains();
  /** Each is a count and that many causes; or, for a lazy reason, a propagator's index and its hint. */
  readonly reasons = new IntList();
  private readonly reasonEnds: number[] = [];
  failed = false;

  constructor(private readonly trail: Trail) {}

  /** False on a conflict. */
  add(create: (search: Search) => Propagator, onWatch?: (literal: Literal) => void): boolean {
    const index = this.all.length;
    const search = new PropagatorSearch(this.trail, this, index, onWatch);
    const propagator = create(search);
    this.all.push(propagator);
    this.isAwake.push(false);
    if (propagator.undo) this.undoable.push(propagator);
    this.wake(index);
    for (const tag of search.missedTags) if (!this.failed) propagator.notice?.(tag);
    return !this.failed;
  }

  private wake(index: number): void {
    if (this.isAwake[index]) return;
    this.isAwake[index] = true;
    (this.all[index].isSlow ? this.slow : this.quick).push(index);
  }

  /** Tells those that watch `literal`. False on a conflict. */
  notify(literal: Literal): boolean {
    const records = this.watches.records.items;
    for (let record = this.watches.heads[literal]; record !== END; record = records[record]) {
      this.wake(records[record + 1]);
      this.all[records[record + 1]].notice?.(records[record + 2]);
      if (this.failed) return false;
    }
    return true;
  }

  /** Runs the one that has waited longest, and a slow one only if no other is awake. False if none was. */
  runNext(): boolean {
    const index = this.quick.take() ?? this.slow.take();
    if (index === undefined) return false;
    // One that acts as it notices need never be woken again.
    this.isAwake[index] = !this.all[index].propagate;
    this.all[index].propagate?.();
    return true;
  }

  /** Shows a full assignment to each. False on a conflict. */
  check(): boolean {
    for (const propagator of this.all) if (!this.failed) propagator.check?.();
    return !this.failed;
  }

  explainStored(reason: number, causes: IntList): void {
    const { items } = this.reasons;
    for (let index = 1; index <= items[reason]; index++) causes.push(items[reason + index]);
  }

  explainLazy(reason: number, literal: Literal, causes: IntList): void {
    this.askWhy(this.reasons.items[reason], literal, this.reasons.items[reason + 1], causes);
  }

  askWhy(index: number, literal: Literal, hint: number, causes: IntList): void {
    const propagator = this.all[index];
    if (!propagator.explain) throw new TypeError("a propagator that calls implyLazily needs an explain method");
    propagator.explain(literal, hint, causes);
  }

  /** Call it before the trail opens a level. */
  openLevel(): void {
    this.reasonEnds[this.trail.level] = this.reasons.length;
  }

  undo(level: number): void {
    this.failed = false;
    this.reasons.length = this.reasonEnds[level];
    for (const propagator of this.undoable) propagator.undo?.(level);
  }

  grow(variables: number): void {
    this.watches.grow(variables);
  }

  clear(variables: number): void {
    this.watches.clear(variables);
    this.all = [];
    this.undoable = [];
    this.isAwake = [];
    this.quick.clear();
    this.slow.clear();
    this.reasons.length = 0;
    this.failed = false;
  }
}

class PropagatorSearch implements Search {
  /** The tags of watched literals that were true before the propagator came. */
  readonly missedTags: number[] = [];

  constructor(
    private readonly trail: Trail,
    private readonly host: Propagators,
    private readonly index: number,
    private readonly onWatch: ((literal: Literal) => void) | undefined,
  ) {}

  get level(): number {
    return this.trail.level;
  }

  get failed(): boolean {
    return this.host.failed;
  }

  isTrue(literal: Literal): boolean {
    return this.trail.values[literal] === IS_TRUE;
  }

  isFalse(literal: Literal): boolean {
    return this.trail.values[literal] === IS_FALSE;
  }

  heldBefore(cause: Literal, literal: Literal): boolean {
    return this.isTrue(cause) && this.trail.positions[cause >> 1] < this.trail.momentOf(literal);
  }

  watch(literal: Literal, tag = 0): void {
    this.onWatch?.(literal);
    if (this.trail.momentOf(literal) < this.trail.propagated) this.missedTags.push(tag);
    else if (!this.isFalse(literal)) this.host.watches.add(literal, this.index, tag);
  }

  watchBoth(literal: Literal, tag = 0): void {
    this.watch(literal, tag);
    this.watch(literal ^ 1, tag);
  }

  imply(literal: Literal, causes: readonly Literal[]): void {
    if (this.host.failed || this.isTrue(literal)) return;
    if (this.isFalse(literal)) {
      this.fail(causes);
      this.trail.conflict.push(literal ^ 1);
    } else if (this.trail.level === 0) this.trail.assign(literal, DECISION);
    else {
      const { reasons } = this.host;
      const reason = reasons.extend(1 + causes.length);
      const { items } = reasons;
      items[reason] = causes.length;
      for (let index = 0; index < causes.length; index++) items[reason + 1 + index] = this.checked(causes[index]);
      this.trail.assign(literal, (reason << KIND_BITS) | BY_PROPAGATOR);
    }
  }

  implyLazily(literal: Literal, hint: number): void {
    if (this.host.failed || this.isTrue(literal)) return;
    if (this.isFalse(literal)) {
      this.host.failed = true;
      this.trail.conflict.push(literal ^ 1);
      if (this.trail.level > 0) this.host.askWhy(this.index, literal, hint, this.trail.conflict);
      return;
    }
    const { reasons } = this.host;
    this.trail.assign(literal, (reasons.length << KIND_BITS) | BY_LAZY_REASON);
    reasons.push(this.index);
    reasons.push(hint);
  }

  fail(causes: readonly Literal[]): void {
    if (this.host.failed) return;
    this.host.failed = true;
    for (const cause of causes) this.trail.conflict.push(this.checked(cause));
  }

  /** A cause that does not hold would teach the search something false, and so risk a wrong verdict. */
  private checked(cause: Literal): Literal {
    if (!this.isTrue(cause)) throw new TypeError("a propagator gave a cause that is not true");
    return cause;
  }
}
