/** The denominator is positive. It need not be in lowest terms. */
export type Fraction = readonly [numerator: bigint, denominator: bigint];

/** Reads `-4` or `7/2`. */
export function readFraction(text: string): Fraction {
  const [numerator, denominator = "1"] = text.split("/");
  return [BigInt(numerator), BigInt(denominator)];
}

/** In lowest terms, and without a denominator of 1. */
export function writeFraction([numerator, denominator]: Fraction): string {
  let [divisor, rest] = [denominator, numerator < 0n ? -numerator : numerator];
  while (rest > 0n) [divisor, rest] = [rest, divisor % rest];
  return divisor === denominator ? `${numerator / divisor}` : `${numerator / divisor}/${denominator / divisor}`;
}

/** Negative, zero or positive, as `one` is less than, equal to or more than `other`. */
export const compare = (one: Fraction, other: Fraction): number => Number(one[0] * other[1] - other[0] * one[1]);
