import { FALSE, type Literal, not } from "@gp/engine";
import type { Choice } from "../choices/choice.js";
import type { Model } from "../model.js";
import { PartialSums } from "./partial-sums.js";
import type { NumberPlace } from "./total-words.js";

/** The values that a term can still take, lowest first. */
type Range = readonly { readonly value: number; readonly literal: Literal }[];

/** Past this many partial sums times values, tracking each sum costs more than it saves. */
const MOST_WORK = 10_000_000;

const commonDivisor = (one: number, other: number): number => (other === 0 ? one : commonDivisor(other, one % other));

/** The chosen whole numbers add up to `total`. Without a `place`, hints name them by where they lie. */
export function requireTotal(model: Model, terms: readonly Choice<number>[], total: number, place?: NumberPlace): void {
  model.instance(
    () => model.teaching.numbers.totalWords(place, terms, total, false),
    () => addUp(model, terms, total),
  );
}

function addUp(model: Model, terms: readonly Choice<number>[], total: number): void {
  const ranges = terms.map(({ values, literals }): Range => {
    model.spend(values.length);
    const range: Range[number][] = [];
    let isSorted = true;
    for (let index = 0; index < values.length; index++) {
      if (index > 0 && values[index] < values[index - 1]) isSorted = false;
      if (!model.rulesOut(literals[index])) range.push({ value: values[index], literal: literals[index] });
    }
    return isSorted ? range : range.sort((one, other) => one.value - other.value);
  });
  // Only a model that has no solution anyway leaves a term no value.
  if (ranges.some((range) => range.length === 0)) return;
  // Each term counts by what it adds to its lowest value, in steps that divide all such amounts.
  let surplus = total;
  let spread = 0;
  let step = 0;
  let valueCount = 0;
  for (const range of ranges) {
    surplus -= range[0].value;
    spread += range[range.length - 1].value - range[0].value;
    valueCount += range.length;
    for (const { value } of range) step = commonDivisor(step, value - range[0].value);
  }
  if (surplus < 0 || surplus > spread || surplus % step > 0) model.require(FALSE);
  else if ((surplus / step) * valueCount > MOST_WORK) requireSteps(model, ranges, surplus);
  else if (step > 0) {
    const goal = surplus / step;
    const options = ranges.map((range) =>
      range.map(({ value, literal }) => ({
        literal,
        shift: BigInt(Math.min((value - range[0].value) / step, goal + 1)),
      })),
    );
    model.propagator((search, guard) => new PartialSums(search, guard, options, BigInt(goal)));
  }
}

/** Weighs "at least this value" by the step up to it, so that the sum knows the bounds of each term. */
function requireSteps(model: Model, ranges: readonly Range[], surplus: number): void {
  const literals: Literal[] = [];
  const weights: number[] = [];
  model.define(() => {
    for (const range of ranges) {
      let atLeast = FALSE;
      for (let index = range.length - 1; index > 0; index--) {
        model.forbid(range[index].literal, atLeast);
        atLeast = model.or([range[index].literal, atLeast]);
        literals.push(atLeast);
        weights.push(range[index].value - range[index - 1].value);
      }
      model.same(range[0].literal, not(atLeast));
    }
  });
  model.sum(literals, weights, surplus);
}
