import { checkGivens, type Symbols, type Violation } from "@gp/genre/rules";
import { cellName, cellsWhere } from "@gp/grid";
import { compare, type Fraction, readFraction, writeFraction } from "./fraction.js";
import { type ArithmeticSquare, equationsOf, type Operator, type Relation } from "./square.js";

const WANTED: Readonly<Record<Relation, string>> = {
  "=": "",
  "<": "less than ",
  ">": "more than ",
  "<=": "at most ",
  ">=": "at least ",
};

/** Works from the first number to the last. Gives nothing if a cell is empty or 0, which breaks another rule. */
export function evaluate(numbers: readonly (number | ".")[], operators: readonly Operator[]): Fraction | undefined {
  let numerator = 0n;
  let denominator = 1n;
  for (let index = 0; index < numbers.length; index++) {
    if (numbers[index] === "." || numbers[index] === 0) return undefined;
    const operand = BigInt(numbers[index]);
    const operator = index === 0 ? "+" : operators[index - 1];
    if (operator === "+") numerator += operand * denominator;
    else if (operator === "-") numerator -= operand * denominator;
    else if (operator === "*") numerator *= operand;
    else denominator *= operand;
  }
  return [numerator, denominator];
}

export function* validate(puzzle: ArithmeticSquare, numbers: Symbols<number>): Iterable<Violation> {
  for (let cell = 0; cell < numbers.length; cell++) {
    const number = numbers[cell];
    if (number === "." || number < 1 || number > numbers.length) {
      const fault = number === "." ? "is empty" : `holds ${number}, not a number from 1 to ${numbers.length}`;
      yield { rule: "each-once", message: `Cell ${cellName(puzzle, cell)} ${fault}.`, cells: [cell] };
    } else if (numbers.indexOf(number) === cell && numbers.includes(number, cell + 1)) {
      const cells = cellsWhere(numbers, (other) => other === number);
      yield { rule: "each-once", message: `The number ${number} is used more than once.`, cells };
    }
  }
  yield* checkGivens(puzzle, puzzle.grid.givens, numbers);
  for (const [index, { cells, operators, relation, target }] of equationsOf(puzzle).entries()) {
    const result = evaluate(
      cells.map((cell) => numbers[cell]),
      operators,
    );
    if (!result) continue;
    const order = compare(result, readFraction(target));
    if (relation.includes(order < 0 ? "<" : order > 0 ? ">" : "=")) continue;
    const line = index < puzzle.rows ? `Row ${index + 1}` : `Column ${index - puzzle.rows + 1}`;
    const message = `${line} comes to ${writeFraction(result)}, but must be ${WANTED[relation]}${target}.`;
    yield { rule: "equation", message, cells };
  }
}

export const cluesOf = ({ grid }: ArithmeticSquare, numbers: Symbols<number>): Partial<ArithmeticSquare> => ({
  grid: { ...grid, givens: numbers.map((number) => (number === "." ? null : number)) },
});
