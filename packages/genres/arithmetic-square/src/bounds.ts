import { type Causes, type Choice, type Literal, not, type Propagator, type Search } from "@gp/solver";
import { compare, type Fraction, readFraction } from "./fraction.js";
import type { Equation, Operator } from "./square.js";

const INVERSE: Readonly<Record<Operator, Operator>> = { "+": "-", "-": "+", "*": "/", "/": "*" };

export function apply([numerator, denominator]: Fraction, operator: Operator, number: number): Fraction {
  const operand = BigInt(number);
  if (operator === "*") return [numerator * operand, denominator];
  if (operator === "/") return [numerator, denominator * operand];
  return [numerator + (operator === "+" ? operand : -operand) * denominator, denominator];
}

/** Whether a larger operand gives a larger result. */
const grows = ([numerator]: Fraction, operator: Operator): boolean =>
  operator === "+" || (operator !== "-" && numerator > 0n === (operator === "*"));

/**
 * Keeps a line's result on one side of its target: at least the target for `side` 1, at most for -1.
 * Operands are positive, so a larger result so far always means a larger result in the end. The best that a line
 * can do therefore comes from the lowest or the highest number of each cell.
 */
export class Bound implements Propagator {
  private readonly operators: readonly Operator[];
  private readonly target: Fraction;
  private readonly isStrict: boolean;

  constructor(
    private readonly search: Search,
    private readonly guard: Literal,
    private readonly line: readonly Choice<number>[],
    { operators, relation, target }: Equation,
    private readonly side: 1 | -1,
  ) {
    this.operators = ["+", ...operators];
    this.target = readFraction(target);
    this.isStrict = !relation.includes("=");
    for (const { literals } of line) for (const literal of literals) search.watch(not(literal));
  }

  propagate(): void {
    const { search, line, operators } = this;
    if (!search.isTrue(this.guard)) return;
    const isPossible = (literal: Literal): boolean => !search.isFalse(literal);
    const ends = line.map(({ literals }) => [
      literals.findIndex(isPossible) + 1,
      literals.findLastIndex(isPossible) + 1,
    ]);
    const best: Fraction[] = [[0n, 1n]];
    for (let position = 0; position < line.length; position++) {
      const number = ends[position][Number(this.wantsHighest(best[position], operators[position]))];
      best.push(apply(best[position], operators[position], number));
    }
    // What the result must reach after each cell, if the later cells do their best.
    let needed = this.target;
    for (let position = line.length - 1; position >= 0; position--) {
      const operator = operators[position];
      const [lowest, highest] = ends[position];
      const step = this.wantsHighest(best[position], operator) ? 1 : -1;
      for (let number = step > 0 ? lowest : highest; number >= lowest && number <= highest; number += step) {
        if (this.reaches(apply(best[position], operator, number), needed)) break;
        search.implyLazily(not(line[position].literals[number - 1]), position * line[0].values.length + number - 1);
        if (search.failed) return;
      }
      needed = apply(needed, INVERSE[operator], this.wantsHighest(needed, INVERSE[operator]) ? lowest : highest);
    }
  }

  /** Follows the line's best result with the forced number in place, and blames the numbers that would do better. */
  explain(literal: Literal, hint: number, causes: Causes): void {
    const { search, line, operators } = this;
    const highest = line[0].values.length;
    let best: Fraction = [0n, 1n];
    line.forEach(({ literals }, position) => {
      let number = (hint % highest) + 1;
      if (position !== Math.floor(hint / highest)) {
        const step = this.wantsHighest(best, operators[position]) ? -1 : 1;
        number = step > 0 ? 1 : highest;
        for (; search.heldBefore(not(literals[number - 1]), literal); number += step) {
          causes.push(not(literals[number - 1]));
          if (number + step < 1 || number + step > highest) break;
        }
      }
      best = apply(best, operators[position], number);
    });
    causes.push(this.guard);
  }

  private wantsHighest(result: Fraction, operator: Operator): boolean {
    return grows(result, operator) === this.side > 0;
  }

  private reaches(result: Fraction, needed: Fraction): boolean {
    const lead = this.side * compare(result, needed);
    return this.isStrict ? lead > 0 : lead >= 0;
  }
}
