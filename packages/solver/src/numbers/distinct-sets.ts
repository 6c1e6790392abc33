import { type Causes, type Literal, not, type Propagator, type Search } from "@gp/engine";
import { findUses } from "./set-bits.js";

const NO_SET = -1;

/**
 * The terms take the values of one of the `sets`, one each. Terms list their values in one order, and a set has a bit
 * for each. It costs next to nothing to set up, but misses some of what a diagram of all the ways would show.
 */
export class DistinctSets implements Propagator {
  /** By term: the values that it can still take, and those that some set has a use for. */
  private readonly open: number[];
  private readonly useful: number[];

  constructor(
    private readonly search: Search,
    private readonly guard: Literal,
    private readonly terms: readonly (readonly Literal[])[],
    private readonly sets: readonly number[],
  ) {
    this.open = terms.map(() => 0);
    this.useful = terms.map(() => 0);
    for (const literals of terms)
      for (const literal of literals) if (!search.isFalse(literal)) search.watch(not(literal));
  }

  propagate(): void {
    const { search, terms, open, useful } = this;
    if (!search.isTrue(this.guard)) return;
    for (let term = 0; term < terms.length; term++) {
      const literals = terms[term];
      let values = 0;
      for (let value = 0; value < literals.length; value++) if (!search.isFalse(literals[value])) values |= 1 << value;
      open[term] = values;
    }
    if (findUses(open, this.sets, useful) === 0) search.implyLazily(not(this.guard), NO_SET);
    for (let term = 0; term < terms.length && !search.failed; term++) {
      const literals = terms[term];
      for (let value = 0; value < literals.length; value++)
        if (!((useful[term] >> value) & 1) && !search.isFalse(literals[value]))
          search.implyLazily(not(literals[value]), term);
    }
  }

  explain(literal: Literal, forced: number, causes: Causes): void {
    const { search } = this;
    this.terms.forEach((literals, term) => {
      if (term === forced) return;
      const chosen = literals.find((each) => search.heldBefore(each, literal));
      if (chosen !== undefined) causes.push(chosen);
      else for (const each of literals) if (search.heldBefore(not(each), literal)) causes.push(not(each));
    });
    if (forced !== NO_SET) causes.push(this.guard);
  }
}
