import type { Engine, Literal, Propagator, Search } from "@gp/engine";

/** The tag with which a propagator's `notice` hears that its guard has turned true. */
export const GUARD_TAG = -1;

export interface Sum {
  readonly literals: readonly Literal[];
  readonly weights: readonly number[] | undefined;
  readonly min: number | undefined;
  readonly max: number | undefined;
}

export type PropagatorMaker = (search: Search, guard: Literal) => Propagator;

/** One requirement, in one of the engine's three forms. */
export type Statement = { readonly anyOf: readonly Literal[] } | Sum | { readonly create: PropagatorMaker };

/** Has a statement hold wherever `guard` does. `onLiteral` hears of each literal in it. */
export function post(
  engine: Engine,
  statement: Statement,
  guard: Literal,
  onLiteral?: (literal: Literal) => void,
): void {
  if ("create" in statement) {
    engine.addPropagator((search) => {
      search.watch(guard, GUARD_TAG);
      return statement.create(search, guard);
    }, onLiteral);
    return;
  }
  if (onLiteral) for (const literal of "anyOf" in statement ? statement.anyOf : statement.literals) onLiteral(literal);
  if ("anyOf" in statement) {
    engine.addClause(statement.anyOf, guard);
    return;
  }
  const { literals, weights, min, max } = statement;
  if (max !== undefined) engine.addAtMost(literals, max, weights, guard);
  if (min !== undefined) engine.addAtLeast(literals, min, weights, guard);
}
