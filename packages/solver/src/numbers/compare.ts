import type { Choice } from "../choices/choice.js";
import type { Model } from "../model.js";

const RELATIONS = {
  "<": (one: number, other: number) => one < other,
  "<=": (one: number, other: number) => one <= other,
  ">": (one: number, other: number) => one > other,
  ">=": (one: number, other: number) => one >= other,
};

export type Comparison = keyof typeof RELATIONS;

/** One number stands so to another: `requireOrder(model, a, "<", b)`. */
export function requireOrder(model: Model, one: Choice<number>, relation: Comparison, other: Choice<number>): void {
  const holds = RELATIONS[relation];
  const support = (own: Choice<number>, partner: Choice<number>, fits: typeof holds): void =>
    own.values.forEach((value, index) => {
      model.spend(partner.values.length);
      const partners = partner.literals.filter((_, place) => fits(value, partner.values[place]));
      model.impliesAny(own.literals[index], partners);
    });
  model.instance(
    () => model.teaching.numbers.orderWords(one, relation, other),
    () => {
      support(one, other, holds);
      support(other, one, (value, partner) => holds(partner, value));
    },
  );
}
