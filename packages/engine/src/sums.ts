import { Chains, END, IntList } from "./buffers.js";
import type { Literal } from "./literal.js";
import { BY_SUM, IS_FALSE, IS_OPEN, KIND_BITS, type Trail } from "./trail.js";

// A sum in the arena is its size, its slack now, its slack at the start, and then a literal and a weight for each term.
const SLACK = 1;
const FULL_SLACK = 2;
const HEADER = 3;

const LONG_SCAN = 128;

/**
 * Constraints of the form "the true literals weigh at least so much". Each keeps its slack: the weight that may
 * still turn false. A literal heavier than the slack is forced.
 */
export class Sums {
  private readonly arena = new IntList();
  /** By the literal that turns true: a sum, and the weight that it loses. */
  private readonly losses = new Chains();

  constructor(private readonly trail: Trail) {}

  /** `terms` holds open literals and their weights in turn, heaviest first. */
  add(terms: IntList, slack: number): void {
    const sum = this.arena.extend(HEADER + terms.length);
    const arena = this.arena.items;
    const { items } = terms;
    arena[sum] = terms.length;
    arena[sum + SLACK] = arena[sum + FULL_SLACK] = slack;
    for (let term = 0; term < terms.length; term += 2) {
      arena[sum + HEADER + term] = items[term];
      arena[sum + HEADER + term + 1] = items[term + 1];
      this.losses.add(items[term] ^ 1, sum, items[term + 1]);
    }
    this.forceHeavy(sum);
  }

  /** False on a conflict. Every slack is lowered even then, so that `undo` can raise them all. */
  propagate(literal: Literal): boolean {
    const arena = this.arena.items;
    const records = this.losses.records.items;
    let holds = true;
    for (let record = this.losses.heads[literal]; record !== END; record = records[record]) {
      const sum = records[record + 1];
      const slack = arena[sum + SLACK] - records[record + 2];
      arena[sum + SLACK] = slack;
      if (!holds || slack >= arena[sum + HEADER + 1]) continue;
      if (slack >= 0) this.forceHeavy(sum);
      else {
        holds = false;
        this.listLosses(sum, arena[sum + FULL_SLACK], this.trail.length, this.trail.conflict);
      }
    }
    return holds;
  }

  private forceHeavy(sum: number): void {
    const { trail } = this;
    const { values } = trail;
    const arena = this.arena.items;
    const slack = arena[sum + SLACK];
    const end = sum + HEADER + arena[sum];
    for (let term = sum + HEADER; term < end && arena[term + 1] > slack; term += 2) {
      if (values[arena[term]] === IS_OPEN) trail.assign(arena[term], (sum << KIND_BITS) | BY_SUM);
    }
  }

  undo(literal: Literal): void {
    const arena = this.arena.items;
    const records = this.losses.records.items;
    for (let record = this.losses.heads[literal]; record !== END; record = records[record]) {
      arena[records[record + 1] + SLACK] += records[record + 2];
    }
  }

  /** Lists the true literals by which a sum forced `literal`. */
  explain(sum: number, literal: Literal, causes: IntList): void {
    const arena = this.arena.items;
    let term = sum + HEADER;
    const weightsDiffer = arena[term + 1] !== arena[term + arena[sum] - 1];
    while (weightsDiffer && arena[term] !== literal) term += 2;
    this.listLosses(sum, arena[sum + FULL_SLACK] - arena[term + 1], this.trail.momentOf(literal), causes);
  }

  /** Lists terms that were false before `moment`, until they weigh more than `allowance`. */
  private listLosses(sum: number, allowance: number, moment: number, causes: IntList): void {
    const { values, positions } = this.trail;
    const arena = this.arena.items;
    let front = sum + HEADER;
    for (let term = front, left = allowance; left >= 0; term += 2) {
      const literal = arena[term];
      if (values[literal] !== IS_FALSE || positions[literal >> 1] >= moment) continue;
      causes.push(literal ^ 1);
      left -= arena[term + 1];
      // One conflict may ask a long sum about each of its terms, so a cause found far down is moved up for next time.
      if (term - front > LONG_SCAN && arena[front + 1] === arena[term + 1]) {
        arena[term] = arena[front];
        arena[front] = literal;
      }
      front += 2;
    }
  }

  /** How many integers are held, in use or not. */
  get footprint(): number {
    return this.arena.items.length + this.losses.records.items.length;
  }

  grow(variables: number): void {
    this.losses.grow(variables);
  }

  clear(variables: number): void {
    this.losses.clear(variables);
    this.arena.length = 0;
  }
}
