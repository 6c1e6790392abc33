import type { Literal } from "@gp/engine";
import type { Amount, Model } from "../model.js";
import type { Choice } from "./choice.js";
import { amountWords, noRepeatWords, placeLeftWords } from "./each-words.js";
import { type ChoicePlace, placeOf } from "./site.js";

/** States `requireEach` in the parts that a person thinks in. */
export function eachForHints<T>(
  model: Model,
  among: readonly Choice<T>[],
  values: readonly T[],
  amount: Amount,
  place?: ChoicePlace<T>,
): void {
  const takers = (value: T): Literal[] => among.map((each) => each.is(value));
  const where = place ?? placeOf(among);
  const { min = 0, max } = typeof amount === "number" ? { min: amount, max: amount } : amount;
  if (max !== 1 || min > 1 || values.length === 1) {
    model.each(
      values,
      (value) => amountWords(where, among, value, amount),
      (value) => model.count(takers(value), amount),
    );
    return;
  }
  // A person sees at once all that a place has used up, but hunts for one missing value at a time.
  for (const { site } of among) site?.groups.push({ name: where.name, takers });
  model.instance(
    () => noRepeatWords(where, among, values),
    () => {
      for (const value of values) model.count(takers(value), { max });
    },
  );
  model.each(
    min > 0 ? values : [],
    (value) => placeLeftWords(where, among, value),
    (value) => model.requireAny(takers(value)),
  );
}
