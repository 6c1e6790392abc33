import { FALSE, type Literal, not } from "@gp/engine";
import { requireAccepted } from "./automaton.js";
import type { Choice } from "./choice.js";
import { REJECT } from "./diagram.js";
import type { Model } from "./model.js";

/** Past this, weighing bounds finds solutions sooner than tracking every partial sum. */
const MOST_ARCS = 20_000;

const commonDivisor = (one: number, other: number): number => (other === 0 ? one : commonDivisor(other, one % other));

/** The chosen whole numbers add up to `total`. */
export function requireTotal(model: Model, terms: readonly Choice<number>[], total: number): void {
  const ranges = terms.map(({ values, literals }) =>
    values.filter((_, option) => !model.rulesOut(literals[option])).sort((one, other) => one - other),
  );
  // By position: the least and the most that the terms from there on can add.
  const least = [0];
  const most = [0];
  let step = 0;
  for (const range of ranges.toReversed()) {
    least.unshift(least[0] + range[0]);
    most.unshift(most[0] + range[range.length - 1]);
    for (const value of range) step = commonDivisor(step, value - range[0]);
  }
  if (!(total >= least[0] && total <= most[0]) || (total - least[0]) % step > 0) {
    model.require(FALSE);
    return;
  }
  // A state is how far the rest of the total lies above the least.
  const next = (surplus: number, option: number, position: number): number => {
    const left = surplus + ranges[position][0] - terms[position].values[option];
    return left >= 0 && left <= most[position + 1] - least[position + 1] ? left : REJECT;
  };
  const start = total - least[0];
  if (terms.length === 0 || (start < 2 ** 31 && requireAccepted(model, terms, { start, next }, MOST_ARCS))) return;
  requireSteps(model, terms, ranges, start);
}

/** Weighs "at least this value" by the step up to it, so that the sum knows the bounds of each term. */
function requireSteps(model: Model, terms: readonly Choice<number>[], ranges: number[][], surplus: number): void {
  const literals: Literal[] = [];
  const weights: number[] = [];
  ranges.forEach((range, position) => {
    let atLeast = FALSE;
    for (let index = range.length - 1; index > 0; index--) {
      const exactly = terms[position].is(range[index]);
      const above = atLeast;
      model.define(() => model.forbid(exactly, above));
      atLeast = model.or([exactly, above]);
      literals.push(atLeast);
      weights.push(range[index] - range[index - 1]);
    }
    model.define(() => model.same(terms[position].is(range[0]), not(atLeast)));
  });
  model.sum(literals, weights, surplus);
}
