import type { Equation } from "./square.js";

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
  const [goalNumerator, goalDenominator] = `${target}/1`.split("/").map(Number);
  // A step multiplies the numerator or the denominator by at most one more than its operand.
  const largest = candidates.reduce((product, numbers) => product * (1 + (numbers.at(-1) ?? 0)), 1);
  if (!Number.isSafeInteger(largest * Math.max(Math.abs(goalNumerator), goalDenominator))) return undefined;
  if (candidates.slice(0, -1).reduce((product, { length }) => product * length, 1) > MOST_STARTS) return undefined;

  const mostFillings = relation === "=" ? MOST_FILLINGS_IF_EQUAL : MOST_FILLINGS_IF_UNEQUAL;
  const [mayBeLess, mayBeEqual, mayBeMore] = ["<", "=", ">"].map((sign) => relation.includes(sign));
  const fillings: number[][] = [];
  const filling = candidates.map(() => 0);
  const isUsed = new Array<boolean>(candidates.length ** 2 + 1).fill(false);
  const extend = (position: number, numeratorSoFar: number, denominatorSoFar: number): void => {
    const operator = position === 0 ? "+" : operators[position - 1];
    for (const number of candidates[position]) {
      if (isUsed[number] || fillings.length > mostFillings) continue;
      let numerator = numeratorSoFar;
      let denominator = denominatorSoFar;
      if (operator === "+") numerator += number * denominator;
      else if (operator === "-") numerator -= number * denominator;
      else if (operator === "*") numerator *= number;
      else denominator *= number;
      filling[position] = number - 1;
      if (position < operators.length) {
        isUsed[number] = true;
        extend(position + 1, numerator, denominator);
        isUsed[number] = false;
      } else {
        const result = numerator * goalDenominator;
        const goal = goalNumerator * denominator;
        if (result < goal ? mayBeLess : result > goal ? mayBeMore : mayBeEqual) fillings.push(filling.slice());
      }
    }
  };
  extend(0, 0, 1);
  return fillings.length > mostFillings ? undefined : fillings;
}
