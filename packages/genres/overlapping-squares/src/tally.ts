import { type Literal, type Model, not } from "@gp/solver";

/** Literals that say "at least one of these is true", "at least two", and so on up to `most`. */
export function tally(model: Model, literals: readonly Literal[], most: number): Literal[] {
  const steps = [model.or(literals)];
  for (let count = 2; count <= Math.min(most, literals.length); count++) {
    const isReached = model.boolean();
    model.define(() => {
      model.when(isReached, () => model.count(literals, { min: count }));
      model.when(not(isReached), () => model.count(literals, { max: count - 1 }));
      model.implies(isReached, steps[count - 2]);
    });
    steps.push(isReached);
  }
  return steps;
}
