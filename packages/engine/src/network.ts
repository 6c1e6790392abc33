import type { IntList } from "./buffers.js";
import { Clauses } from "./clauses.js";
import type { Literal } from "./literal.js";
import { Order } from "./order.js";
import { Phases } from "./phases.js";
import { Probing } from "./probing.js";
import { Propagators } from "./propagators.js";
import { Sums } from "./sums.js";
import {
  BY_CLAUSE,
  BY_LAZY_REASON,
  BY_PROPAGATOR,
  BY_SHORT,
  BY_SUM,
  DECISION,
  IS_OPEN,
  KIND_BITS,
  KIND_MASK,
  Trail,
} from "./trail.js";

/** The variables and the three kinds of constraint: it decides, propagates, takes back, and says why. */
export class Network {
  readonly trail = new Trail();
  readonly clauses = new Clauses(this.trail);
  readonly sums = new Sums(this.trail);
  readonly propagators = new Propagators(this.trail);
  readonly order = new Order(this.trail);
  readonly phases = new Phases(this.trail);
  readonly probing = new Probing(this.trail, this.clauses, this.order);
  private readonly parts = [
    this.trail,
    this.clauses,
    this.sums,
    this.propagators,
    this.order,
    this.phases,
    this.probing,
  ];
  variables = 0;
  capacity = 0;
  /** The constraints have been shown to have no solution at all. */
  contradictory = false;

  addVariable(): number {
    if (this.variables === this.capacity) {
      this.capacity = Math.max(1024, 2 * this.capacity);
      for (const part of this.parts) part.grow(this.capacity);
    }
    return this.variables++;
  }

  /** Gives a variable a random first value, and a random place among those that no conflict has touched. */
  scramble(variable: number, seed: number): void {
    let mixed = Math.imul(variable + Math.imul(seed, 0x9e3779b9), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0x27d4eb2f);
    this.phases.prefer(2 * variable + 1 - (mixed >>> 31));
    this.order.bump(variable, ((mixed >>> 8) & 0xffff) * 1e-9);
  }

  /** Opens a level. It stays empty if `literal` is true already. */
  decide(literal: Literal): void {
    this.propagators.openLevel();
    this.trail.openLevel();
    if (this.trail.values[literal] === IS_OPEN) this.trail.assign(literal, DECISION);
  }

  /** Decides the open variable that is next in order. */
  guess(): void {
    const { probing } = this;
    if (this.trail.level === 0) probing.noteSettled();
    const variable = this.order.choose(this.variables);
    this.decide((probing.isOn && probing.untried[variable]) || this.phases.literalFor(variable));
  }

  /** Shows each new literal to the constraints that watch it, the cheapest first. False on a conflict. */
  propagateWatches(): boolean {
    const { trail, clauses, sums, propagators } = this;
    trail.conflict.length = 0;
    while (trail.propagated < trail.length) {
      const literal = trail.literals[trail.propagated];
      if (!clauses.propagateShort(literal) || !clauses.propagate(literal)) return false;
      trail.propagated++;
      if (!sums.propagate(literal) || !propagators.notify(literal)) return false;
    }
    return true;
  }

  /** Deduces until no constraint has more to say. False on a conflict, which is then on the trail. */
  propagate(): boolean {
    while (this.propagateWatches()) {
      if (!this.propagators.runNext()) return true;
      if (this.propagators.failed) break;
    }
    return false;
  }

  /** Takes back every level above `level`. */
  backtrack(level: number): void {
    const { trail, order, phases, sums } = this;
    if (trail.level <= level) return;
    const { literals, values, propagated } = trail;
    const kept = trail.levelEnds[level];
    for (let position = trail.length - 1; position >= kept; position--) {
      const literal = literals[position];
      values[literal] = values[literal ^ 1] = IS_OPEN;
      if (position < propagated) sums.undo(literal);
      phases.prefer(literal);
      order.insert(literal >> 1);
    }
    trail.length = trail.propagated = kept;
    trail.level = level;
    this.propagators.undo(level);
  }

  /** Appends the true literals that forced `literal`. A decision has none. */
  explain(literal: Literal, causes: IntList): void {
    const reason = this.trail.reasons[literal >> 1];
    const index = reason >> KIND_BITS;
    const kind = reason & KIND_MASK;
    if (kind === BY_SHORT) {
      causes.push(index);
      causes.push(this.trail.secondCauses[literal >> 1]);
    } else if (kind === BY_CLAUSE) this.clauses.explain(index, causes);
    else if (kind === BY_SUM) this.sums.explain(index, literal, causes);
    else if (kind === BY_PROPAGATOR) this.propagators.explainStored(index, causes);
    else if (kind === BY_LAZY_REASON) this.propagators.explainLazy(index, literal, causes);
  }

  clear(): void {
    for (const part of this.parts) part.clear(this.variables);
    this.variables = 0;
    this.contradictory = false;
  }
}
