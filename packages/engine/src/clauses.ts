import { Chains, END, IntList } from "./buffers.js";
import type { Literal } from "./literal.js";
import { BY_CLAUSE, BY_PAIR, IS_FALSE, IS_OPEN, IS_TRUE, KIND_BITS, type Trail } from "./trail.js";

// A clause in the arena is its size, its glue, when it was last used, and then its literals.
const GLUE = 1;
const LAST_USED = 2;
const HEADER = 3;

/** Glue counts the decision levels in a learnt clause: the fewer, the more use it is. Given clauses have none. */
export const GIVEN = 0;
const GLUE_WORTH_KEEPING = 3;
const FORGOTTEN = -1;

/** Every clause, given or learnt. A long one is looked at only when one of its first two literals turns false. */
export class Clauses {
  private readonly arena = new IntList();
  /** By the literal that turns true: the literal that a two-literal clause then forces. */
  private readonly pairs = new Chains();
  /** By the literal that turns true: a clause, and a literal of it that, while true, saves the visit. */
  private readonly watches = new Chains();
  private clock = 0;

  constructor(private readonly trail: Trail) {}

  /** Stores two literals or more, and returns the reason by which the clause forces its first. */
  add(literals: Int32Array, size: number, glue: number): number {
    if (size === 2) {
      this.addPair(literals[0], literals[1]);
      return ((literals[1] ^ 1) << KIND_BITS) | BY_PAIR;
    }
    const clause = this.arena.extend(HEADER + size);
    const arena = this.arena.items;
    arena[clause] = size;
    arena[clause + GLUE] = glue;
    arena[clause + LAST_USED] = this.clock;
    for (let index = 0; index < size; index++) arena[clause + HEADER + index] = literals[index];
    this.watch(clause);
    return (clause << KIND_BITS) | BY_CLAUSE;
  }

  addPair(one: Literal, other: Literal): void {
    this.pairs.add(one ^ 1, other, 0);
    this.pairs.add(other ^ 1, one, 0);
  }

  private watch(clause: number): void {
    const first = this.arena.items[clause + HEADER];
    const second = this.arena.items[clause + HEADER + 1];
    this.watches.add(first ^ 1, clause, second);
    this.watches.add(second ^ 1, clause, first);
  }

  /** Assigns what two-literal clauses force now that `literal` is true. False on a conflict. */
  propagatePairs(literal: Literal): boolean {
    const { trail } = this;
    const { values } = trail;
    const records = this.pairs.records.items;
    for (let record = this.pairs.heads[literal]; record !== END; record = records[record]) {
      const forced = records[record + 1];
      if (values[forced] === IS_OPEN) trail.assign(forced, (literal << KIND_BITS) | BY_PAIR);
      else if (values[forced] === IS_FALSE) {
        trail.conflict.push(literal);
        trail.conflict.push(forced ^ 1);
        return false;
      }
    }
    return true;
  }

  /** The same for longer clauses. */
  propagate(literal: Literal): boolean {
    const { trail } = this;
    const { values } = trail;
    const { heads } = this.watches;
    const records = this.watches.records.items;
    const arena = this.arena.items;
    const falsified = literal ^ 1;
    let previous = END;
    for (let record = heads[literal], next = END; record !== END; record = next) {
      next = records[record];
      if (values[records[record + 2]] === IS_TRUE) {
        previous = record;
        continue;
      }
      const clause = records[record + 1];
      const start = clause + HEADER;
      const partner = arena[start] ^ arena[start + 1] ^ falsified;
      records[record + 2] = partner;
      if (values[partner] === IS_TRUE) {
        previous = record;
        continue;
      }
      const end = start + arena[clause];
      let spare = start + 2;
      while (spare < end && values[arena[spare]] === IS_FALSE) spare++;
      arena[start] = partner;
      if (spare < end) {
        const replacement = arena[spare];
        arena[start + 1] = replacement;
        arena[spare] = falsified;
        if (previous === END) heads[literal] = next;
        else records[previous] = next;
        records[record] = heads[replacement ^ 1];
        heads[replacement ^ 1] = record;
        continue;
      }
      arena[start + 1] = falsified;
      previous = record;
      if (values[partner] === IS_FALSE) {
        trail.conflict.push(partner ^ 1);
        this.explain(clause, trail.conflict);
        return false;
      }
      trail.assign(partner, (clause << KIND_BITS) | BY_CLAUSE);
    }
    return true;
  }

  /** Lists the true literals by which a clause forced its first. */
  explain(clause: number, causes: IntList): void {
    const arena = this.arena.items;
    arena[clause + LAST_USED] = this.clock;
    const end = clause + HEADER + arena[clause];
    for (let index = clause + HEADER + 1; index < end; index++) causes.push(arena[index] ^ 1);
  }

  /** Forgets the less useful half of the learnt clauses. Only with no decision in force, when no reason is needed. */
  reduce(variables: number): void {
    const arena = this.arena.items;
    const candidates: number[] = [];
    for (let clause = 0; clause < this.arena.length; clause += HEADER + arena[clause]) {
      if (arena[clause + GLUE] > GLUE_WORTH_KEEPING) candidates.push(clause);
    }
    candidates.sort(
      (one, other) => arena[one + LAST_USED] - arena[other + LAST_USED] || arena[other + GLUE] - arena[one + GLUE],
    );
    for (let index = 0; index < candidates.length / 2; index++) arena[candidates[index] + GLUE] = FORGOTTEN;
    this.clock++;
    this.compact(variables);
  }

  private compact(variables: number): void {
    const { values } = this.trail;
    const arena = this.arena.items;
    this.watches.clear(variables);
    let kept = 0;
    for (let clause = 0, end = 0; clause < this.arena.length; clause = end) {
      end = clause + HEADER + arena[clause];
      let needed = arena[clause + GLUE] !== FORGOTTEN;
      for (let index = clause + HEADER; needed && index < end; index++) needed = values[arena[index]] !== IS_TRUE;
      if (!needed) continue;
      arena.copyWithin(kept, clause, clause + HEADER);
      let size = 0;
      for (let index = clause + HEADER; index < end; index++) {
        if (values[arena[index]] === IS_OPEN) arena[kept + HEADER + size++] = arena[index];
      }
      arena[kept] = size;
      this.watch(kept);
      kept += HEADER + size;
    }
    this.arena.length = kept;
  }

  /** How many integers are held, in use or not. */
  get footprint(): number {
    return this.arena.items.length + this.pairs.records.items.length + this.watches.records.items.length;
  }

  grow(variables: number): void {
    this.pairs.grow(variables);
    this.watches.grow(variables);
  }

  clear(variables: number): void {
    this.pairs.clear(variables);
    this.watches.clear(variables);
    this.arena.length = this.clock = 0;
  }
}
