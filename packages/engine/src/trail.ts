import { grown, IntList } from "./buffers.js";
import type { Literal } from "./literal.js";

export const IS_TRUE = 1;
export const IS_FALSE = -1;
export const IS_OPEN = 0;

// A reason is one integer: its kind in the low bits, and above them an index whose meaning the kind gives.
export const DECISION = 0;
export const BY_SHORT = 1;
export const BY_CLAUSE = 2;
export const BY_SUM = 3;
export const BY_PROPAGATOR = 4;
export const BY_LAZY_REASON = 5;
export const KIND_BITS = 3;
export const KIND_MASK = 7;

/** The current assignment, in the order in which it was made, with the reason for each step. */
export class Trail {
  /** By literal. */
  values = new Int8Array(0);
  /** By variable. */
  levels = new Int32Array(0);
  positions = new Int32Array(0);
  reasons = new Int32Array(0);
  /** A short clause is no more than its causes: the reason holds one, and this the other. */
  secondCauses = new Int32Array(0);

  literals = new Int32Array(0);
  length = 0;
  /** The literals before this position have been shown to every constraint. */
  propagated = 0;
  /** The number of decisions in force. */
  level = 0;
  /** For each level, where the one above it starts. */
  readonly levelEnds: number[] = [];
  /** After a failure: true literals that cannot all hold. */
  readonly conflict = new IntList();

  assign(literal: Literal, reason: number): void {
    const variable = literal >> 1;
    this.values[literal] = IS_TRUE;
    this.values[literal ^ 1] = IS_FALSE;
    this.levels[variable] = this.level;
    this.reasons[variable] = reason;
    this.positions[variable] = this.length;
    this.literals[this.length++] = literal;
  }

  assignByShort(literal: Literal, cause: Literal, secondCause: Literal): void {
    this.secondCauses[literal >> 1] = secondCause;
    this.assign(literal, (cause << KIND_BITS) | BY_SHORT);
  }

  openLevel(): void {
    this.levelEnds[this.level++] = this.length;
  }

  /** The position of a true literal; for any other, the present. */
  momentOf(literal: Literal): number {
    return this.values[literal] === IS_TRUE ? this.positions[literal >> 1] : this.length;
  }

  grow(variables: number): void {
    this.values = grown(this.values, 2 * variables);
    this.levels = grown(this.levels, variables);
    this.positions = grown(this.positions, variables);
    this.reasons = grown(this.reasons, variables);
    this.secondCauses = grown(this.secondCauses, variables);
    this.literals = grown(this.literals, variables);
  }

  clear(variables: number): void {
    this.values.fill(IS_OPEN, 0, 2 * variables);
    this.length = this.propagated = this.level = 0;
  }
}
