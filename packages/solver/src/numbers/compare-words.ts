import { not } from "@gp/engine";
import { cellName } from "@gp/grid";
import type { Choice } from "../choices/choice.js";
import { type Instance, TECHNIQUES, type View } from "../instance.js";
import { valuesLeft } from "./cases.js";
import type { Comparison } from "./compare.js";

const RELATIONS = { "<": "less than", "<=": "at most", ">": "more than", ">=": "at least" };

export function orderWords(one: Choice<number>, relation: Comparison, other: Choice<number>): Instance {
  const pair = [one, other];
  const names = pair.map(({ site }, index) =>
    site ? cellName(site.size, site.cell) : ["one number", "another"][index],
  );
  const rule = `${names[0]} must be ${RELATIONS[relation]} ${names[1]}`;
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
