import { type Causes, type Literal, not, type Propagator, type Search } from "@gp/engine";
import type { Model } from "../model.js";

/** One of the ways in which something can be, and the literals that are true if it is. */
export interface Case {
  readonly used: Literal;
  readonly effects: readonly Literal[];
}

/**
 * At least `count` cases hold, so an effect that too few of those left are without is drawn at once. That each case has
 * its effects must be stated elsewhere.
 */
export function requireSomeCases(model: Model, cases: readonly Case[], count = 1): void {
  if (count <= 0) return;
  model.propagator((search, guard) => {
    // Hints take an instance to act only on what it watches.
    if (model.isTaught)
      for (const effect of new Set(cases.flatMap(({ effects }) => effects))) search.watch(not(effect));
    return new Agreement(search, guard, cases, count);
  });
}

const TOO_FEW = -1;

class Agreement implements Propagator {
  constructor(
    private readonly search: Search,
    private readonly guard: Literal,
    private readonly cases: readonly Case[],
    private readonly count: number,
  ) {
    for (const { used } of cases) search.watch(not(used));
  }

  propagate(): void {
    const { search, count } = this;
    if (!search.isTrue(this.guard)) return;
    if (count === 1 && this.hasNothingToSay()) return;
    const left = this.cases.filter(({ used }) => !search.isFalse(used));
    if (left.length < count) search.implyLazily(not(this.guard), TOO_FEW);
    else if (left.length === count) for (const { used } of left) search.implyLazily(used, 0);
    // Whatever must follow is an effect of one of any `count` cases.
    for (const { effects } of left.slice(0, count)) {
      for (const effect of effects) {
        if (search.isTrue(effect)) continue;
        let without = 0;
        for (let index = left.length - 1; index >= 0 && without < count; index--)
          if (!left[index].effects.includes(effect)) without++;
        if (without < count) search.implyLazily(effect, 0);
      }
    }
  }

  /** Where the first case has no effects, nothing is common until it is ruled out, or is the last. */
  private hasNothingToSay(): boolean {
    const { search, cases } = this;
    if (cases.length === 0 || cases[0].effects.length > 0 || search.isFalse(cases[0].used)) return false;
    for (let index = 1; index < cases.length; index++) if (!search.isFalse(cases[index].used)) return true;
    return false;
  }

  explain(literal: Literal, hint: number, causes: Causes): void {
    for (const { used, effects } of this.cases) {
      const agrees = hint !== TOO_FEW && (used === literal || effects.includes(literal));
      if (!agrees && this.search.heldBefore(not(used), literal)) causes.push(not(used));
    }
    if (hint !== TOO_FEW) causes.push(this.guard);
  }
}
