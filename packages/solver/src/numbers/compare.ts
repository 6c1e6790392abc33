import { not } from "@gp/engine";
import { cellName } from "@gp/grid";
import type { Choice } from "../choices/choice.js";
import { type Instance, TECHNIQUES, type View } from "../instance.js";
import type { Model } from "../model.js";
import { valuesLeft } from "./cases.js";

const RELATIONS = {
  "<": { words: "less than", holds: (one: number, other: number) => one < other },
  "<=": { words: "at most", holds: (one: number, other: number) => one <= other },
  ">": { words: "more than", holds: (one: number, other: number) => one > other },
  ">=": { words: "at least", holds: (one: number, other: number) => one >= other },
};

export type Comparison = keyof typeof RELATIONS;

/** One number stands so to another: `requireOrder(model, a, "<", b)`. */
export function requireOrder(model: Model, one: Choice<number>, relation: Comparison, other: Choice<number>): void {
  const { holds } = RELATIONS[relation];
  const support = (own: Choice<number>, partner: Choice<number>, fits: typeof holds): void =>
    own.values.forEach((value, index) => {
      model.spend(partner.values.length);
      const partners = partner.literals.filter((_, place) => fits(value, partner.values[place]));
      model.impliesAny(own.literals[index], partners);
    });
  model.instance(
    () => orderWords(one, relation, other),
    () => {
      support(one, other, holds);
      support(other, one, (value, partner) => holds(partner, value));
    },
  );
}

function orderWords(one: Choice<number>, relation: Comparison, other: Choice<number>): Instance {
  const pair = [one, other];
  const names = pair.map(({ site }, index) =>
    site ? cellName(site.size, site.cell) : ["one number", "another"][index],
  );
  const rule = `${names[0]} must be ${RELATIONS[relation].words} ${names[1]}`;
  /** How far one of the two can go in its partner's favour. */
  function limit(view: View, index: number): string {
    const left = valuesLeft(pair, view)[index];
    const isLower = relation.includes("<") === (index === 0);
    const bound = isLower ? `at least ${Math.min(...left)}` : `at most ${Math.max(...left)}`;
    return `${names[index]} is ${left.length === 1 ? left[0] : bound}`;
  }
  return {
    name: `the order of ${names.join(" and ")}`,
    propagatesFully: true,
    // Its bounds are told as steps of their own, as a summary of them could not be followed.
    technique: (position) =>
      valuesLeft(pair, position).some(({ length }) => length === 1) ? TECHNIQUES.oneRule : TECHNIQUES.cases,
    explain(view) {
      const isNarrowed = (each: Choice<number>): boolean =>
        each.literals.some((literal) => view.concludes(not(literal)));
      const limits = pair.flatMap((each, index) => (isNarrowed(each) ? limit(view, 1 - index) : []));
      return `${[rule, ...limits].join(", and ")}, so ${view.claim}`;
    },
    broken: (view) => `${rule}, but ${limit(view, 0)} and ${limit(view, 1)}`,
  };
}
