import { grown, IntList } from "./buffers.js";
import { TooLarge } from "./limits.js";
import { FALSE, type Literal } from "./literal.js";
import type { Network } from "./network.js";
import { DECISION, IS_FALSE, IS_OPEN, IS_TRUE } from "./trail.js";

const LARGEST_WEIGHT = 2 ** 31 - 1;
/** Up to this many literals, "all but one" is cheaper as pairs than as a sum. */
const MOST_FOR_PAIRS = 4;

/** Takes in new constraints: simplifies each by what is known, stores it in its cheapest form, and propagates. */
export class Intake {
  private readonly clause = new IntList();
  private readonly terms = new IntList();
  /** By literal: the last clause that it was seen in. */
  private stamps = new Float64Array(0);
  private stamp = 0;

  constructor(private readonly network: Network) {}

  /** At least one of the literals is true, or else `relaxation` is. */
  addClause(literals: readonly Literal[], relaxation: Literal): void {
    if (literals.length === 3 && this.network.trail.values[relaxation] === IS_FALSE)
      this.addShort(literals[0], literals[1], literals[2]);
    else if (literals.length === 2) this.addShort(literals[0], literals[1], relaxation);
    else this.addAny(literals, relaxation);
  }

  /** The commonest clauses, by a shorter way. */
  addShort(first: Literal, second: Literal, third: Literal): void {
    const { clauses, trail, variables } = this.network;
    const { values } = trail;
    if (values[first] === IS_TRUE || values[second] === IS_TRUE || values[third] === IS_TRUE) return;
    const one = values[first] === IS_FALSE ? third : first;
    const other = values[second] === IS_FALSE ? third : second;
    const last = one === first && other === second && values[third] !== IS_FALSE ? third : FALSE;
    const areDistinct = (one ^ other) > 1 && (one ^ last) > 1 && (other ^ last) > 1;
    const areOpen = values[one] === IS_OPEN && values[other] === IS_OPEN && Math.max(one, other, last) < 2 * variables;
    if (areDistinct && areOpen) clauses.addShort(one, other, last);
    else this.addAny([first, second], third);
  }

  private addAny(literals: readonly Literal[], relaxation: Literal): void {
    const { network, clause } = this;
    const { values } = network.trail;
    if (values[relaxation] === IS_TRUE) return;
    if (this.stamps.length < values.length) this.stamps = grown(this.stamps, values.length);
    const { stamps } = this;
    const stamp = ++this.stamp;
    clause.length = 0;
    if (values[relaxation] !== IS_FALSE) {
      if (values[relaxation] !== IS_OPEN || relaxation >= 2 * network.variables) throw notALiteral(relaxation);
      stamps[relaxation] = stamp;
      clause.push(relaxation);
    }
    for (let index = 0; index < literals.length; index++) {
      const literal = literals[index];
      const value = values[literal];
      if (value === IS_FALSE || stamps[literal] === stamp) continue;
      if (value === IS_TRUE || stamps[literal ^ 1] === stamp) return;
      if (value !== IS_OPEN || literal >= 2 * network.variables) throw notALiteral(literal);
      stamps[literal] = stamp;
      clause.push(literal);
    }
    if (clause.length > 1) network.clauses.add(clause.items, clause.length);
    else if (clause.length === 0) network.contradictory = true;
    else {
      network.trail.assign(clause.items[0], DECISION);
      this.propagate();
    }
  }

  /** `sign` times the weight of the true literals is at least `bound`, or else `relaxation` is true. */
  addSum(
    literals: readonly Literal[],
    weights: readonly number[] | undefined,
    sign: number,
    bound: number,
    relaxation: Literal,
  ): void {
    const { network, terms } = this;
    const { values } = network.trail;
    if (values[relaxation] === IS_TRUE) return;
    let needed = bound;
    let available = 0;
    let lightest = Infinity;
    terms.length = 0;
    for (let index = 0; index < literals.length; index++) {
      let literal = literals[index];
      let weight = weights ? sign * weights[index] : sign;
      if (values[literal] === undefined || literal >= 2 * network.variables) throw notALiteral(literal);
      if (!Number.isInteger(weight)) throw new TypeError(`a weight must be a whole number, not ${weight}`);
      if (weight < 0) {
        literal ^= 1;
        weight = -weight;
        needed += weight;
      }
      if (values[literal] === IS_TRUE) needed -= weight;
      else if (values[literal] === IS_OPEN && weight > 0) {
        terms.push(literal);
        terms.push(weight);
        available += weight;
        lightest = Math.min(lightest, weight);
      }
    }
    if (needed <= 0) return;
    if (available < needed) this.addClause([], relaxation);
    else if (2 * available > LARGEST_WEIGHT) throw new TooLarge();
    else if (lightest >= needed) this.addClause(this.termLiterals(), relaxation);
    else if (
      terms.length <= 2 * MOST_FOR_PAIRS &&
      available === (lightest * terms.length) / 2 &&
      available - needed === lightest
    ) {
      this.addAllButOne(this.termLiterals(), relaxation);
    } else this.storeTerms(needed, available, relaxation);
  }

  private termLiterals(): Literal[] {
    const literals: Literal[] = [];
    for (let term = 0; term < this.terms.length; term += 2) literals.push(this.terms.items[term]);
    return literals;
  }

  private addAllButOne(literals: readonly Literal[], relaxation: Literal): void {
    for (let second = 1; second < literals.length; second++) {
      for (let first = 0; first < second && !this.network.contradictory; first++) {
        this.addShort(literals[first], literals[second], relaxation);
      }
    }
  }

  private storeTerms(needed: number, available: number, relaxation: Literal): void {
    const { terms } = this;
    const canBeRelaxed = this.network.trail.values[relaxation] === IS_OPEN;
    if (canBeRelaxed) {
      // By itself it weighs all that is needed.
      terms.push(relaxation);
      terms.push(needed);
    }
    sortHeaviestFirst(terms);
    this.network.sums.add(terms, canBeRelaxed ? available : available - needed);
    this.propagate();
  }

  propagate(): void {
    if (!this.network.propagateWatches()) this.network.contradictory = true;
  }
}

const notALiteral = (value: unknown): TypeError => new TypeError(`${value} is not a literal of this model`);

/** A Shell sort, in place: one pass where the weights are all equal, as they mostly are. */
function sortHeaviestFirst({ items, length }: IntList): void {
  let gap = 2;
  while (gap * 9 < length) gap = 3 * gap + 2;
  for (; gap > 0; gap = (gap - 2) / 3) {
    for (let term = gap; term < length; term += 2) {
      const literal = items[term];
      const weight = items[term + 1];
      let place = term;
      for (; place >= gap && items[place - gap + 1] < weight; place -= gap) {
        items[place] = items[place - gap];
        items[place + 1] = items[place - gap + 1];
      }
      items[place] = literal;
      items[place + 1] = weight;
    }
  }
}
