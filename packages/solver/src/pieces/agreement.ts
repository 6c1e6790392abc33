import { type Causes, type Literal, not, type Propagator, type Search } from "@gp/engine";
import type { Model } from "../model.js";
import { bringIntoScope } from "../scope.js";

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
  if (model.isTaught) bringIntoScope(model, new Set(cases.flatMap(({ effects }) => effects)));
  model.propagator((search, guard) => new Agreement(search, guard, cases, count));
}

const TOO_FEW = -1;

class Agreement implements Propagator {
  /** Cases that have only the `common` effects in common. While none is ruled out, the others need no look. */
  private readonly witnesses = new Set<Literal>();
  private readonly common: Literal[] = [];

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
    if (this.hasNothingToSay()) return;
    const { witnesses, common } = this;
    const left = this.cases.filter(({ used }) => !search.isFalse(used));
    witnesses.clear();
    common.length = 0;
    if (left.length < count) search.implyLazily(not(this.guard), TOO_FEW);
    else if (left.length === count) for (const { used } of left) search.implyLazily(used, 0);
    else witnesses.add(left[left.length - 1].used);
    // Whatever must follow is an effect of one of any `count` cases.
    for (const { used, effects } of left.slice(0, count)) {
      if (left.length > count) witnesses.add(used);
      for (const effect of effects) {
        let without = 0;
        for (let index = left.length - 1; index >= 0 && without < count; index--) {
          if (left[index].effects.includes(effect)) continue;
          without++;
          if (left.length > count) witnesses.add(left[index].used);
        }
        if (without === count) continue;
        common.push(effect);
        search.implyLazily(effect, 0);
      }
    }
  }

  private hasNothingToSay(): boolean {
    const { search, witnesses } = this;
    for (const used of witnesses) if (search.isFalse(used)) return false;
    for (const effect of this.common) if (!search.isTrue(effect)) return false;
    return witnesses.size > 0;
  }

  explain(literal: Literal, hint: number, causes: Causes): void {
    for (const { used, effects } of this.cases) {
      const agrees = hint !== TOO_FEW && (used === literal || effects.includes(literal));
      if (!agrees && this.search.heldBefore(not(used), literal)) causes.push(not(used));
    }
    if (hint !== TOO_FEW) causes.push(this.guard);
  }
}
