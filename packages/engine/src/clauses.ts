import { Chains, END, IntList } from "./buffers.js";
import { FALSE, type Literal, TRUE } from "./literal.js";
import type { Order } from "./order.js";
import { BY_CLAUSE, IS_FALSE, IS_OPEN, IS_TRUE, KIND_BITS, type Trail } from "./trail.js";

// A clause in the arena is its size, its glue, when it was last used, and then its literals.
const GLUE = 1;
const LAST_USED = 2;
const HEADER = 3;

/** Glue counts the decision levels in a learnt clause: the fewer, the more use it is. Given clauses have none. */
const GIVEN = 0;
const GLUE_WORTH_KEEPING = 3;
const FORGOTTEN = -1;

/** Every clause, given or learnt. One of more than three literals is looked at only when one of its first two literals turns false. */
export class Clauses {
  private readonly arena = new IntList();
  /** By the literal that turns true: the rest of a clause of three, or of a clause of two and then `FALSE`. */
  private readonly short = new Chains();
  /** By the literal that turns true: a clause, and a literal of it that, while true, saves the visit. */
  private readonly watches = new Chains();
  private clock = 0;

  constructor(private readonly trail: Trail) {}

  /** Stores a learnt clause, and assigns its first literal, as all the others are false. */
  addForcing(literals: Int32Array, size: number, glue: number): void {
    if (size > 3) this.trail.assign(literals[0], (this.addLong(literals, size, glue) << KIND_BITS) | BY_CLAUSE);
    else {
      this.add(literals, size);
      this.trail.assignByShort(literals[0], literals[1] ^ 1, size === 3 ? literals[2] ^ 1 : TRUE);
    }
  }

  /** Stores two literals or more, for good. */
  add(literals: Int32Array, size: number): void {
    if (size > 3) this.addLong(literals, size, GIVEN);
    else this.addShort(literals[0], literals[1], size === 3 ? literals[2] : FALSE);
  }

  addShort(first: Literal, second: Literal, third: Literal): void {
    this.short.add(first ^ 1, second, third);
    this.short.add(second ^ 1, first, third);
    if (third !== FALSE) this.short.add(third ^ 1, first, second);
  }

  private addLong(literals: Int32Array, size: number, glue: number): number {
    const clause = this.arena.extend(HEADER + size);
    const arena = this.arena.items;
    arena[clause] = size;
    arena[clause + GLUE] = glue;
    arena[clause + LAST_USED] = this.clock;
    for (let index = 0; index < size; index++) arena[clause + HEADER + index] = literals[index];
    this.watch(clause);
    return clause;
  }

  private watch(clause: number): void {
    const first = this.arena.items[clause + HEADER];
    const second = this.arena.items[clause + HEADER + 1];
    this.watches.add(first ^ 1, clause, second);
    this.watches.add(second ^ 1, clause, first);
  }

  /** Assigns what short clauses force now that `literal` is true. False on a conflict. */
  propagateShort(literal: Literal): boolean {
    const { trail } = this;
    const { values } = trail;
    const records = this.short.records.items;
    for (let record = this.short.heads[literal]; record !== END; record = records[record]) {
      const one = records[record + 1];
      const other = records[record + 2];
      // Only a false literal beside one that is open or false brings the sum of their values below zero.
      const sum = values[one] + values[other];
      if (sum >= 0) continue;
      if (sum === 2 * IS_FALSE) {
        for (const cause of [literal, one ^ 1, other ^ 1]) trail.conflict.push(cause);
        return false;
      }
      if (values[one] === IS_OPEN) trail.assignByShort(one, literal, other ^ 1);
      else trail.assignByShort(other, literal, one ^ 1);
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

  /** Bumps the two open literals of each clause of three that `literal` has shortened. */
  bumpShortened(literal: Literal, order: Order, conflicts: number): void {
    const { values } = this.trail;
    const records = this.short.records.items;
    for (let record = this.short.heads[literal]; record !== END; record = records[record]) {
      if (values[records[record + 1]] !== IS_OPEN || values[records[record + 2]] !== IS_OPEN) continue;
      order.bump(records[record + 1] >> 1, conflicts);
      order.bump(records[record + 2] >> 1, conflicts);
    }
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
    return this.arena.items.length + this.short.records.items.length + this.watches.records.items.length;
  }

  grow(variables: number): void {
    this.short.grow(variables);
    this.watches.grow(variables);
  }

  clear(variables: number): void {
    this.short.clear(variables);
    this.watches.clear(variables);
    this.arena.length = this.clock = 0;
  }
}
