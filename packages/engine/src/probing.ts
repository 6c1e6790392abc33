import { grown } from "./buffers.js";
import type { Clauses } from "./clauses.js";
import type { Order } from "./order.js";
import { DECISION, type Trail } from "./trail.js";

/** Credit is counted in assignments that may be taken back. */
const CREDIT_PER_SETTLED = 5;
const CREDIT_PER_CONFLICT = 15;
const IDLE_GUESS_FADES = 0.6;
const BESIDE_THE_SETTLED = 0.3;

/**
 * A puzzle made for people gives way to short refutations, so the search first looks for conflicts rather than for a
 * solution: it guesses beside what is settled, and turns away from what led nowhere. It stops while that does not pay.
 */
export class Probing {
  /** By variable: the literal to try next, or 0. */
  untried = new Int32Array(0);
  private credit = 0;
  private settled = 0;

  constructor(
    private readonly trail: Trail,
    private readonly clauses: Clauses,
    private readonly order: Order,
  ) {}

  get isOn(): boolean {
    return this.credit > 0;
  }

  /** Allows it to take back so many assignments before it has settled anything. */
  allow(assignments: number): void {
    this.credit = assignments - CREDIT_PER_SETTLED * (this.trail.length - this.settled);
  }

  /** Call it with no decision in force. */
  noteSettled(): void {
    const { literals, length } = this.trail;
    for (; this.settled < length && this.credit > -Infinity; this.settled++) {
      this.credit += CREDIT_PER_SETTLED;
      this.clauses.bumpShortened(literals[this.settled], this.order, BESIDE_THE_SETTLED);
    }
  }

  /** The levels above `level` are about to go. `tookPart` is 0 for each variable that the conflict did not need. */
  noteConflict(level: number, tookPart: Int8Array): void {
    const { literals, reasons, levelEnds, length } = this.trail;
    const { isOn } = this;
    this.credit += CREDIT_PER_CONFLICT;
    for (let position = levelEnds[level]; isOn && position < length; position++) {
      const variable = literals[position] >> 1;
      this.credit--;
      if (tookPart[variable]) continue;
      this.untried[variable] = literals[position] ^ 1;
      if (reasons[variable] === DECISION) this.order.fade(variable, IDLE_GUESS_FADES);
    }
  }

  grow(variables: number): void {
    this.untried = grown(this.untried, variables);
  }

  clear(variables: number): void {
    this.untried.fill(0, 0, variables);
    this.settled = 0;
  }
}
