import { type Causes, type Literal, not, type Propagator, type Search } from "@gp/engine";
import type { Model } from "../model.js";
import { Lookups, MOST_COLUMNS_LOOKED_UP, Verdicts } from "./lookups.js";
import { agreement, columnsToBlame, lowestColumn } from "./patterns-left.js";

const MOST_COLUMNS = 30;

const verdictsByPatterns = /* @__PURE__ */ new WeakMap<readonly number[], Verdicts>();

/**
 * The literals spell one of the patterns, in which bit `i` says that literal `i` is true. Freeze a list of patterns that
 * serves again and again: what follows from it is then worked out only once.
 */
export function requirePattern(model: Model, literals: readonly Literal[], patterns: readonly number[]): void {
  if (literals.length > MOST_COLUMNS) throw new RangeError(`a pattern has at most ${MOST_COLUMNS} literals`);
  const isLookedUp = model.foldsClues && model.isUnconditional && Object.isFrozen(patterns);
  if (!isLookedUp || literals.length === 0 || literals.length > MOST_COLUMNS_LOOKED_UP) {
    model.propagator((search, guard) => new Table(search, guard, literals, patterns));
    return;
  }
  const earlier = verdictsByPatterns.get(patterns);
  const verdicts = earlier?.width === literals.length ? earlier : new Verdicts(literals.length, patterns);
  if (verdicts !== earlier) verdictsByPatterns.set(patterns, verdicts);
  model.propagator((search) => new Lookups(search, literals, verdicts));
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
    const left = agreement(this.patterns, known, bits);
    if (!left) {
      search.implyLazily(not(this.guard), literals.length);
      return;
    }
    for (let column = 0; column < literals.length && !search.failed; column++) {
      if (left.agreed & ~known & (1 << column))
        search.implyLazily(left.inAll & (1 << column) ? literals[column] : not(literals[column]), column);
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
    const spare = known & ~(1 << forced);
    for (let rest = spare & columnsToBlame(this.patterns, known, bits, spare); rest !== 0; rest &= rest - 1) {
      const column = lowestColumn(rest);
      causes.push(bits & (1 << column) ? literals[column] : not(literals[column]));
    }
    if (forced < literals.length) causes.push(this.guard);
  }
}
