import type { Generator, Symbols } from "@gp/genre";
import { cells, columnsOf, type Line, type Random, rowsOf, times } from "@gp/grid";
import { writeFraction } from "./fraction.js";
import type { ArithmeticSquareVariables } from "./solve.js";
import type { ArithmeticSquare, Equation, Operator } from "./square.js";
import { evaluate } from "./validate.js";

const OPERATORS: readonly Operator[] = ["+", "+", "-", "-", "*", "*", "/", "/", "/"];
const MOST_DRAWS = 40;

/** Draws operators until they give a whole target. */
function wholeEquation(numbers: readonly number[], random: Random): Equation {
  for (;;) {
    const operators = times(numbers.length - 1, () => random.pick(OPERATORS));
    const result = evaluate(numbers, operators);
    const target = result && writeFraction(result);
    if (target && !target.includes("/")) return { operators, relation: "=", target };
  }
}

/** A long line can reach a small target in too many ways to reason about, so targets grow with the side. */
function equationFor(numbers: readonly number[], random: Random): Equation {
  const side = numbers.length;
  const ideal = Math.log(8) + (side - 3) * Math.log(side * side);
  const distance = ({ target }: Equation): number => Math.abs(Math.log1p(Math.abs(Number(target))) - ideal);
  const draws = times(Math.min(MOST_DRAWS, Math.ceil(3 ** (side - 2))), () => wholeEquation(numbers, random));
  return draws.reduce((best, equation) => (distance(equation) < distance(best) ? equation : best));
}

export const generator: Generator<ArithmeticSquare, Symbols<number>, ArithmeticSquareVariables> = {
  size: { rows: 3, columns: 3 },
  refuse: ({ rows, columns }) => (rows === columns ? undefined : "an Arithmetic Square has as many rows as columns"),

  draft({ size, random, blank, checkTime }) {
    const solution = random.shuffled(cells(size).map((cell) => cell + 1));
    const equationOf = (line: Line): Equation => {
      checkTime();
      const numbers = line.map((cell) => solution[cell]);
      return equationFor(numbers, random);
    };
    const grid = {
      givens: solution.map(() => null),
      across: rowsOf(size).map(equationOf),
      down: columnsOf(size).map(equationOf),
    };
    return { puzzle: blank({ grid }), solution };
  },
};
