import { type Size, times } from "@gp/grid";
import { type Choice, choice, choices } from "../choices/choice.js";
import type { Model } from "../model.js";

function range(min: number, max: number): number[] {
  if (!Number.isSafeInteger(min) || !Number.isSafeInteger(max) || min > max)
    throw new RangeError(`expected two whole numbers, the lower first, but got ${min} and ${max}`);
  return times(max - min + 1, (index) => min + index);
}

/** A new unknown whole number from `min` to `max`. */
export const integer = (model: Model, min: number, max: number): Choice<number> => choice(model, range(min, max));

/** An unknown whole number from `min` to `max` in every cell. */
export const integers = (model: Model, size: Size, min: number, max: number): Choice<number>[] =>
  choices(model, size, range(min, max));
