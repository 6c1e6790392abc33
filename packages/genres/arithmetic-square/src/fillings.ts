import { type Automaton, REJECT } from "@gp/solver";
import type { Equation } from "./square.js";

/** Whether every whole number that `Fillings` meets is small enough to be exact without `bigint`. */
export function staysExact({ operators, target }: Equation, highest: number): boolean {
  // A step multiplies the numerator or the denominator by at most one more than its operand.
  return BigInt(highest + 1) ** BigInt(operators.length + 1) * 10n ** BigInt(target.length) <= Number.MAX_SAFE_INTEGER;
}

/** Accepts the lines of different numbers that make an equation true. A state stands for one way to start the line. */
export class Fillings implements Automaton {
  readonly start = 0;
  // By state: its result so far, its last number, and the state before it.
  private readonly numerators = [0];
  private readonly denominators = [1];
  private readonly numbers = [0];
  private readonly parents = [0];
  private readonly target: readonly number[];
  /** Whether the result may be below the target, on it, and above it. */
  private readonly allows: readonly boolean[];

  constructor(private readonly equation: Equation) {
    this.target = `${equation.target}/1`.split("/").map(Number);
    this.allows = ["<", "=", ">"].map((sign) => equation.relation.includes(sign));
  }

  next(state: number, option: number, position: number): number {
    const { operators } = this.equation;
    const number = option + 1;
    const operator = position === 0 ? "+" : operators[position - 1];
    let numerator = this.numerators[state];
    let denominator = this.denominators[state];
    if (operator === "+") numerator += number * denominator;
    else if (operator === "-") numerator -= number * denominator;
    else if (operator === "*") numerator *= number;
    else denominator *= number;
    const isLast = position === operators.length;
    if (isLast) {
      const excess = numerator * this.target[1] - this.target[0] * denominator;
      if (!this.allows[excess < 0 ? 0 : excess > 0 ? 2 : 1]) return REJECT;
    }
    for (let earlier = state; earlier > 0; earlier = this.parents[earlier]) {
      if (this.numbers[earlier] === number) return REJECT;
    }
    if (isLast) return this.start;
    this.numerators.push(numerator);
    this.denominators.push(denominator);
    this.numbers.push(number);
    return this.parents.push(state) - 1;
  }
}
