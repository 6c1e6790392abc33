import type { Literal } from "@gp/engine";
import type { Amount, Model } from "../model.js";
import type { Choice } from "./choice.js";
import { amountWords, noRepeatWords, placeLeftWords } from "./each-words.js";
import { type ChoicePlace, placeOf } from "./site.js";

/** Each of the `values` is taken by so many of the choices. Without a `place`, hints name them by where they lie. */
export function requireEach<T>(
  model: Model,
  among: readonly Choice<T>[],
  values: readonly T[],
  amount: Amount,
  place?: ChoicePlace<T>,
): void {
  const takers = (value: T): Literal[] => among.map((each) => each.is(value));
  if (!model.ledger) {
    const isCap = typeof amount !== "number" && !amount.min;
    for (const value of values) {
      const open: Literal[] = [];
      for (const each of among) if (!model.rulesOut(each.is(value))) open.push(each.is(value));
      if (!isCap || open.length > (amount.max ?? Infinity)) model.count(open, amount);
    }
    return;
  }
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

/** No two take the same value. Where there are only just enough values, each is taken. */
export function requireAllDifferent<T>(model: Model, among: readonly Choice<T>[], place?: ChoicePlace<T>): void {
  const isUniform = among.length > 0 && among.every((each) => each.values === among[0].values);
  const values = isUniform ? among[0].values : [...new Set(among.flatMap((each) => each.values))];
  requireEach(model, among, values, values.length <= among.length ? 1 : { max: 1 }, place);
}
