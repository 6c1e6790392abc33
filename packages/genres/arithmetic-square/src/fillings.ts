import type { Equation, Operator } from "./square.js";

/** Limits on listing: the starts of a line that are tried, and the fillings that are kept. */
const MOST_STARTS = 400_000;
const MOST_FILLINGS_IF_EQUAL = 40_000;
/** Bounds say nearly all there is to say of an inequality. */
const MOST_FILLINGS_IF_UNEQUAL = 500;

/**
 * Every way to make an equation true with different numbers, each from its cell's `candidates`, which count up.
 * A filling lists each number less one, which is its index in a cell's choice.
 * Gives nothing where they are too many, or where a numerator or a denominator could outgrow the safe integers.
 */
export function fillingsOf(
  { operators, relation, target }: Equation,
  candidates: readonly (readonly number[])[],
): number[][] | undefined {
  const [goalNumerator, goalDenominator] = target.includes("/") ? target.split("/").map(Number) : [Number(target), 1];
  // A step multiplies the numerator or the denominator by at most one more than its operand.
  const largest = candidates.reduce((product, numbers) => product * (1 + (numbers.at(-1) ?? 0)), 1);
  if (!Number.isSafeInteger(2 * largest * Math.max(Math.abs(goalNumerator), goalDenominator))) return undefined;
  if (candidates.slice(0, -1).reduce((product, { length }) => product * length, 1) > MOST_STARTS) return undefined;

  const mostFillings = relation === "=" ? MOST_FILLINGS_IF_EQUAL : MOST_FILLINGS_IF_UNEQUAL;
  const [mayBeLess, mayBeEqual, mayBeMore] = ["<", "=", ">"].map((sign) => relation.includes(sign));
  const fillings: number[][] = [];
  const filling = candidates.map(() => 0);
  const last = operators.length;
  const highest = candidates.length ** 2;
  const isUsed = new Array<boolean>(highest + 1).fill(false);
  const before: Operator[] = ["+", ...operators];
  const isEquality = relation === "=";

  const endWith = (number: number): void => {
    filling[last] = number - 1;
    if (!isUsed[number]) fillings.push(filling.slice());
  };

  // With denominators cleared, the result less the target is `base + slope * number` for the last number.
  const finish = (numerator: number, denominator: number): void => {
    const operator = before[last];
    const result = numerator * goalDenominator;
    const goal = goalNumerator * denominator;
    const unit = denominator * goalDenominator;
    const base = operator === "*" ? -goal : operator === "/" ? result : result - goal;
    const slope = operator === "*" ? result : operator === "/" ? -goal : operator === "+" ? unit : -unit;
    if (isEquality && slope !== 0) {
      // As a small integer, it keeps the lists of fillings free of doubles.
      const number = (-base / slope) | 0;
      if (base + slope * number === 0 && candidates[last].includes(number)) endWith(number);
      return;
    }
    for (const number of candidates[last]) {
      const excess = base + slope * number;
      if (excess < 0 ? mayBeLess : excess > 0 ? mayBeMore : mayBeEqual) endWith(number);
    }
  };

  const extend = (position: number, numerator: number, denominator: number): void => {
    if (position === last) {
      finish(numerator, denominator);
      return;
    }
    const operator = before[position];
    for (const number of candidates[position]) {
      if (isUsed[number] || fillings.length > mostFillings) continue;
      filling[position] = number - 1;
      isUsed[number] = true;
      if (operator === "*") extend(position + 1, numerator * number, denominator);
      else if (operator === "/") extend(position + 1, numerator, denominator * number);
      else extend(position + 1, numerator + (operator === "+" ? number : -number) * denominator, denominator);
      isUsed[number] = false;
    }
  };
  extend(0, 0, 1);
  return fillings.length > mostFillings ? undefined : fillings;
}
