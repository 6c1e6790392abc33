import { type Causes, type Literal, not, type Propagator, type Search } from "@gp/engine";
import type { Model } from "../model.js";

const MOST_COLUMNS = 30;

/** The literals spell one of the patterns, in which bit `i` says that literal `i` is true. */
export function requirePattern(model: Model, literals: readonly Literal[], patterns: readonly number[]): void {
  if (literals.length > MOST_COLUMNS) throw new RangeError(`a pattern has at most ${MOST_COLUMNS} literals`);
  model.propagator((search, guard) => new Table(search, guard, literals, patterns));
}

/** Forces each literal on which all the patterns that still fit agree. */
class Table implements Propagator {
  constructor(
    private readonly search: Search,
    private readonly guard: Literal,
    private readonly literals: readonly Literal[],
    private readonly patterns: readonly number[],
  ) {
    for (const literal of literals) search.watchBoth(literal);
  }

  propagate(): void {
    const { search, literals } = this;
    if (!search.isTrue(this.guard)) return;
    let known = 0;
    let bits = 0;
    for (let column = 0; column < literals.length; column++) {
      if (search.isTrue(literals[column])) bits |= 1 << column;
      else if (!search.isFalse(literals[column])) continue;
      known |= 1 << column;
    }
    let inAll = -1;
    let inAny = 0;
    for (const pattern of this.patterns) {
      if ((pattern & known) !== bits) continue;
      inAll &= pattern;
      inAny |= pattern;
    }
    if (inAll === -1) search.implyLazily(not(this.guard), literals.length);
    for (let column = 0; column < literals.length && !search.failed; column++) {
      if (known & (1 << column)) continue;
      if (inAll & (1 << column)) search.implyLazily(literals[column], column);
      else if (!(inAny & (1 << column))) search.implyLazily(not(literals[column]), column);
    }
  }

  /** Supposes the opposite of the forced column, and drops each known one without which still no pattern fits. */
  explain(literal: Literal, forced: number, causes: Causes): void {
    const { search, literals } = this;
    let known = 0;
    let bits = 0;
    for (let column = 0; column < literals.length; column++) {
      if (column === forced ? literal !== literals[column] : search.heldBefore(literals[column], literal))
        bits |= 1 << column;
      else if (column !== forced && !search.heldBefore(not(literals[column]), literal)) continue;
      known |= 1 << column;
    }
    for (let column = 0; column < literals.length; column++) {
      const bit = 1 << column;
      if (column === forced || !(known & bit)) continue;
      if (this.anyFits(known ^ bit, bits)) causes.push(bits & bit ? literals[column] : not(literals[column]));
      else known ^= bit;
    }
    if (forced < literals.length) causes.push(this.guard);
  }

  private anyFits(known: number, bits: number): boolean {
    for (const pattern of this.patterns) if (((pattern ^ bits) & known) === 0) return true;
    return false;
  }
}
