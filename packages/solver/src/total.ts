import { FALSE, type Literal, not } from "@gp/engine";
import type { Choice } from "./choice.js";
import type { Model } from "./model.js";
import { PartialSums } from "./partial-sums.js";

/** Past this many partial sums along a line, tracking each one costs more than it saves. */
const MOST_PARTIAL_SUMS = 2_000_000;

const commonDivisor = (one: number, other: number): number => (other === 0 ? one : commonDivisor(other, one % other));

/** The chosen whole numbers add up to `total`. */
export function requireTotal(model: Model, terms: readonly Choice<number>[], total: number): void {
  const ranges = terms.map(({ values, literals }) =>
    values.filter((_, option) => !model.rulesOut(literals[option])).sort((one, other) => one - other),
  );
  let surplus = total;
  let spread = 0;
  let step = 0;
  for (const range of ranges) {
    surplus -= range[0];
    spread += range[range.length - 1] - range[0];
    for (const value of range) step = commonDivisor(step, value - range[0]);
  }
  if (!(surplus >= 0 && surplus <= spread) || surplus % step > 0) model.require(FALSE);
  else if (step === 0) return;
  else if ((surplus / step) * terms.length > MOST_PARTIAL_SUMS) requireSteps(model, terms, ranges, surplus);
  else {
    const options = ranges.map((range, position) =>
      range.map((value) => ({
        literal: terms[position].is(value),
        shift: BigInt(Math.min(value - range[0], surplus + step) / step),
      })),
    );
    model.propagator((search, guard) => new PartialSums(search, guard, options, BigInt(surplus / step)));
  }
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
