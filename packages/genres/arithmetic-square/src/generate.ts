import type { Generator, Symbols } from "@gp/genre";
import { cells, columnsOf, type Line, type Random, rowsOf, times } from "@gp/grid";
import { writeFraction } from "./fraction.js";
import type { ArithmeticSquareVariables } from "./solve.js";
import type { ArithmeticSquare, Equation, Operator } from "./square.js";
import { evaluate } from "./validate.js";

const OPERATORS: readonly Operator[] = ["+", "+", "-", "-", "*", "*", "/", "/", "/"];
const HIGHEST_TARGET_PER_CELL = 40;

/** Draws operators until they give a whole target of modest size, as a setter would choose. */
function equationFor(numbers: readonly number[], random: Random, checkTime: () => void): Equation {
  for (;;) {
    checkTime();
    const operators = times(numbers.length - 1, () => random.pick(OPERATORS));
    const result = evaluate(numbers, operators);
    const target = result && writeFraction(result);
    if (target && Math.abs(Number(target)) <= HIGHEST_TARGET_PER_CELL * numbers.length)
      return { operators, relation: "=", target };
  }
}

export const generator: Generator<ArithmeticSquare, Symbols<number>, ArithmeticSquareVariables> = {
  size: { rows: 3, columns: 3 },
  refuse: ({ rows, columns }) => (rows === columns ? undefined : "an Arithmetic Square has as many rows as columns"),

  draft({ size, random, blank, checkTime }) {
    const solution = random.shuffled(cells(size).map((cell) => cell + 1));
    const equationOf = (line: Line): Equation =>
      equationFor(
        line.map((cell) => solution[cell]),
        random,
        checkTime,
      );
    const grid = {
      givens: solution.map(() => null),
      across: rowsOf(size).map(equationOf),
      down: columnsOf(size).map(equationOf),
    };
    return { puzzle: blank({ grid }), solution };
  },
};
