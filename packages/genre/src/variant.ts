import { type Model, withOptionalRules } from "@gp/solver";
import { defineGenre } from "./define-genre.js";
import type { Generator, Genre, Solving, Variables } from "./genre.js";
import type { Puzzle } from "./puzzle.js";
import { samplingGenerator } from "./sampling.js";
import { type RulesVariant, variantRules } from "./variant-rules.js";

export interface Variant<P extends Puzzle, S, V extends Variables>
  extends RulesVariant<P, S>,
    Pick<Solving<P, S, V>, "tune" | "teach"> {
  /** Adds the new rules to the model of the base. */
  constrain(model: Model, variables: V, puzzle: P): void;
  /** That of the base, unless given. */
  readonly generator?: Generator<P, S, V>;
}

/** A genre with rules added, dropped or replaced. Where it adds fields, `Extended` is its kind of puzzle. */
export function variant<P extends Puzzle, S, V extends Variables, Extended extends P = P>(
  base: Genre<P, S, V>,
  changes: Partial<Variant<Extended, S, V>> & { readonly id: string },
): Genre<Extended, S, V> {
  const { without, optional, tune, teach } = changes;
  const names = Object.keys(changes.rules ?? {});
  const rules = variantRules(base, changes);
  const inherited = base.generator as Generator<Extended, S, V> | undefined;
  const buildBase = (model: Model, puzzle: P): V =>
    without ? model.without(without, () => base.build(model, puzzle)) : base.build(model, puzzle);
  return defineGenre(rules, {
    build(model, puzzle) {
      const variables = optional
        ? withOptionalRules(model, optional, () => buildBase(model, puzzle))
        : buildBase(model, puzzle);
      const constrain = (): void => changes.constrain?.(model, variables, puzzle);
      // With several new rules, only the variant can say which constraint is whose.
      if (names.length === 1) model.rule(names[0], constrain);
      else constrain();
      return variables;
    },
    tune,
    teach,
    // The base's drafts would keep a rule that was dropped, and so never show what the variant allows.
    generator: changes.generator ?? ((without && samplingGenerator(rules, inherited?.size)) || inherited),
  });
}
