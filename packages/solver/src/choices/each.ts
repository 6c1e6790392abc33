import { FALSE, type Literal } from "@gp/engine";
import type { Amount, Model } from "../model.js";
import type { Choice } from "./choice.js";
import type { ChoicePlace } from "./site.js";

/** Each of the `values` is taken by so many of the choices. Without a `place`, hints name them by where they lie. */
export function requireEach<T>(
  model: Model,
  among: readonly Choice<T>[],
  values: readonly T[],
  amount: Amount,
  place?: ChoicePlace<T>,
): void {
  if (model.isTaught) {
    model.teaching.choices.eachForHints(model, among, values, amount, place);
    return;
  }
  model.each(
    values,
    (value) => model.teaching.choices.amountWords(place, among, value, amount),
    (value, index) => {
      const isCap = typeof amount !== "number" && !amount.min;
      const open: Literal[] = [];
      for (const each of among) {
        const literal = each.values[index] === value ? each.literals[index] : each.is(value);
        if (!model.rulesOut(literal)) open.push(literal);
      }
      if (!isCap || open.length > (amount.max ?? Infinity)) model.count(open, amount);
    },
  );
}

/** So many values cannot go once each in these choices. A search would take very long to see it. */
export function refuseMisfit<T>(
  model: Model,
  among: readonly Choice<T>[],
  count: number,
  place?: ChoicePlace<T>,
): void {
  model.instance(
    () => model.teaching.choices.misfitWords(place, among, count),
    () => model.require(FALSE),
  );
}

/** No two take the same value. Where there are only just enough values, each is taken. */
export function requireAllDifferent<T>(model: Model, among: readonly Choice<T>[], place?: ChoicePlace<T>): void {
  const isUniform = among.length > 0 && among.every((each) => each.values === among[0].values);
  const values = isUniform ? among[0].values : [...new Set(among.flatMap((each) => each.values))];
  if (values.length < among.length) refuseMisfit(model, among, values.length, place);
  requireEach(model, among, values, values.length <= among.length ? 1 : { max: 1 }, place);
}
