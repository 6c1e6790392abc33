import type { Literal } from "./literal.js";

/** Where a propagator lists the causes of a deduction. */
export interface Causes {
  push(cause: Literal): void;
}

/** A propagator's view of the search. Causes are always literals that are true now. */
export interface Search {
  /** The number of decisions in force. */
  readonly level: number;
  /** A conflict has been found: further deductions are ignored, so a propagator may as well return. */
  readonly failed: boolean;
  isTrue(literal: Literal): boolean;
  isFalse(literal: Literal): boolean;
  /** Wakes the propagator whenever `literal` turns true, and hands `tag` to its `notice`. Call it while setting up. */
  watch(literal: Literal, tag?: number): void;
  /** Watches a literal and its negation. */
  watchBoth(literal: Literal, tag?: number): void;
  /** The causes together force `literal`. If it is false, that is a conflict. */
  imply(literal: Literal, causes: readonly Literal[]): void;
  /** As `imply`, but the causes are worked out by `explain`, and only if they are ever needed. */
  implyLazily(literal: Literal, hint: number): void;
  /** The causes cannot all hold. */
  fail(causes: readonly Literal[]): void;
  /** For `explain`: whether `cause` was true before `literal` was. */
  heldBefore(cause: Literal, literal: Literal): boolean;
}

/** A constraint written as code. Between them, its methods must refuse every full assignment that breaks it. */
export interface Propagator {
  /** Its `propagate` waits until the propagators that are not slow have nothing more to say. */
  readonly isSlow?: boolean;
  /** A watched literal has turned true. These calls come in the order of assignment. */
  notice?(tag: number): void;
  /** Clauses and sums have nothing more to say, and a watched literal has turned true. Also called once at first. */
  propagate?(): void;
  /** Every variable has a value: the last chance to `fail`. */
  check?(): void;
  /** Everything above `level` has been taken back. */
  undo?(level: number): void;
  /** Lists the causes of a literal given to `implyLazily`. Each must have `heldBefore` it. */
  explain?(literal: Literal, hint: number, causes: Causes): void;
}
