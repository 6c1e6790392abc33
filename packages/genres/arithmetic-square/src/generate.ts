import type { Draft, DraftContext, Generator, Mark, Symbols } from "@gp/genre";
import { type Cell, cells, columnOf, columnsOf, type Line, type Random, rowOf, rowsOf, times } from "@gp/grid";
import { writeFraction } from "./fraction.js";
import type { ArithmeticSquareVariables } from "./solve.js";
import type { ArithmeticSquare, Equation, Operator } from "./square.js";
import { evaluate } from "./validate.js";

const OPERATORS: readonly Operator[] = ["+", "+", "-", "-", "*", "*", "/", "/", "/"];
const MOST_DRAWS = 40;
/** Up to this side, suppositions get through any square of equalities. */
const SMALL_SIDE = 3;
const SHARE_OF_INEQUALITIES = 0.6;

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

/** Says only which side of the nearest whole number the result lies on. */
function loosened({ operators, target }: Equation, random: Random): Equation {
  const isAbove = random.chance(0.5);
  return { operators, relation: isAbove ? ">" : "<", target: `${Number(target) + (isAbove ? -1 : 1)}` };
}

/** A draft with new equations for the lines that have none to keep. */
function withEquations(
  solution: Symbols<number>,
  { size, random, aim, blank, checkTime }: DraftContext<ArithmeticSquare, Symbols<number>, ArithmeticSquareVariables>,
  kept?: Record<"across" | "down", readonly (Equation | undefined)[]>,
): Draft<ArithmeticSquare, Symbols<number>> {
  const equationOf = (line: Line): Equation => {
    checkTime();
    const numbers = line.map((cell) => Number(solution[cell]));
    const equation = equationFor(numbers, random);
    const isLoose = aim === "expert" && line.length <= SMALL_SIDE && random.chance(SHARE_OF_INEQUALITIES);
    return isLoose ? loosened(equation, random) : equation;
  };
  const grid = {
    givens: solution.map(() => null),
    across: rowsOf(size).map((line, row) => kept?.across[row] ?? equationOf(line)),
    down: columnsOf(size).map((line, column) => kept?.down[column] ?? equationOf(line)),
  };
  return { puzzle: blank({ grid }), solution };
}

export const generator: Generator<ArithmeticSquare, Symbols<number>, ArithmeticSquareVariables> = {
  size: { rows: 3, columns: 3 },
  refuse: ({ rows, columns }) => (rows === columns ? undefined : "an Arithmetic Square has as many rows as columns"),
  conventions: { avoided: ["grid"] },
  refuseSketch(_, { cells: marks }) {
    const isAmiss = (mark: Mark | null, cell: Cell): boolean =>
      mark !== null && (marks.indexOf(mark) < cell || !(Number(mark) >= 1 && Number(mark) <= marks.length));
    return marks.some(isAmiss) ? `its numbers must run from 1 to ${marks.length}, and none may repeat` : undefined;
  },

  draft(context) {
    const { size, random, sketch, wanted, blank, sample } = context;
    if (sketch.stated?.grid) {
      const puzzle = blank({ grid: sketch.stated.grid });
      const solution = sample(puzzle);
      return solution && { puzzle, solution };
    }
    const spare = random.shuffled(cells(size).map((cell) => cell + 1)).filter((each) => !wanted.cells.includes(each));
    return withEquations(
      wanted.cells.map((mark) => Number(mark ?? spare.pop())),
      context,
    );
  },

  vary({ puzzle: { grid }, solution }, cell, context) {
    const { size, random } = context;
    const isAcross = random.chance(0.5);
    return withEquations(solution, context, {
      across: grid.across.map((equation, row) => (isAcross && row === rowOf(size, cell) ? undefined : equation)),
      down: grid.down.map((equation, column) => (!isAcross && column === columnOf(size, cell) ? undefined : equation)),
    });
  },
};
