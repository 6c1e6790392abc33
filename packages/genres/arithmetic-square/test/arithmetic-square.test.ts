import { cells, columnsOf, rowsOf, SYMMETRIES, seededRandom, times, transformGrid } from "@gp/grid";
import { choice } from "@gp/solver";
import { allGrids, testGenre } from "@gp/testkit";
import { expect, test } from "vitest";
import { agreesWithBruteForce } from "../../../solver/test/brute-force.js";
import { Bound } from "../src/bounds.js";
import { compare, readFraction, writeFraction } from "../src/fraction.js";
import { arithmeticSquare } from "../src/index.js";
import { evaluate } from "../src/validate.js";

/** Equations that a random filling meets, or nearly meets, with all but `open` of its numbers given. */
function randomSquare(side, open, relations, random, rowRelations = relations) {
  const size = { rows: side, columns: side };
  const numbers = random.shuffled(cells(size).map((cell) => cell + 1));
  const equationOf = (line, among) => {
    const operators = times(side - 1, () => random.pick(["+", "-", "*", "/"]));
    const relation = random.pick(among);
    const held = line.map((cell) => numbers[cell]);
    const [numerator, denominator] = evaluate(held, operators);
    const slack = relation === "=" ? 0n : BigInt(random.below(30)) * (relation.includes("<") ? 1n : -1n);
    return { operators, relation, target: writeFraction([numerator + slack * denominator, denominator]) };
  };
  const hidden = random.shuffled(cells(size)).slice(0, open);
  const givens = numbers.map((number, cell) => (hidden.includes(cell) ? null : number));
  const grid = {
    givens,
    across: rowsOf(size).map((row) => equationOf(row, rowRelations)),
    down: columnsOf(size).map((column) => equationOf(column, relations)),
  };
  return arithmeticSquare.blank(size, { grid });
}

const RELATIONS = ["=", "<", ">", "<=", ">="];

/** Without its givens a 3×3 has too many fillings to try, so each row is checked as soon as it is full. */
function meetsItsRow({ columns, grid }, start) {
  if (start.length % columns > 0) return true;
  const { operators, relation, target } = grid.across[start.length / columns - 1];
  const order = compare(evaluate(start.slice(-columns), operators), readFraction(target));
  return relation.includes(order < 0 ? "<" : order > 0 ? ">" : "=");
}

function fillings(puzzle, dropped) {
  const { givens } = puzzle.grid;
  const fits = (start) => {
    const cell = start.length - 1;
    if (dropped === "given") return start.indexOf(start[cell]) === cell && meetsItsRow(puzzle, start);
    if (dropped === "each-once") return givens[cell] === null || start[cell] === givens[cell];
    if (givens[cell] !== null) return start[cell] === givens[cell];
    return !givens.includes(start[cell]) && start.indexOf(start[cell]) === cell;
  };
  const numbers = cells(puzzle).map((cell) => cell + 1);
  return allGrids(puzzle, numbers, fits);
}

testGenre(arithmeticSquare, {
  tiny(random) {
    // Without its givens, a 3×3 of inequalities has too many solutions to list.
    const side = 1 + random.below(3);
    return randomSquare(side, 4, RELATIONS, random, side === 3 ? ["="] : RELATIONS);
  },
  candidates: fillings,
  symmetries: SYMMETRIES.filter(({ flipsRows, flipsColumns }) => !flipsRows && !flipsColumns),
  adjust(moved, symmetry) {
    const { givens, across, down } = moved.grid;
    const grid = { givens: transformGrid(moved, givens, symmetry), across: down, down: across };
    return symmetry.transposes ? { ...moved, grid } : moved;
  },
  broken: {
    "each-once": "grid:\n. > 0\n>\n0\nsolution: 2",
    equation: "grid:\n. > 1\n=\n1\nsolution: 1",
    given: "grid:\n2 = 1\n=\n1\nsolution: 1",
  },
});

test("squares whose results outgrow a double agree with the validator", () => {
  let solutions = 0;
  for (let seed = 0; seed < 6; seed++) {
    const random = seededRandom(seed);
    const puzzle = randomSquare(8, 4, seed % 3 === 0 ? RELATIONS : ["<=", ">="], random);
    const valid = [...fillings(puzzle)].filter((each) => arithmeticSquare.validate(puzzle, each).length === 0);
    expect(arithmeticSquare.count(puzzle).count, arithmeticSquare.print(puzzle)).toBe(valid.length);
    solutions += valid.length;
  }
  expect(solutions).toBeGreaterThan(6);
});

test("a bound on a line's result", () => {
  agreesWithBruteForce(100, (model, random) => {
    const line = times(3, () => choice(model, [1, 2, 3]));
    const operators = times(2, () => random.pick(["+", "-", "*", "/"]));
    const relation = random.pick(RELATIONS.slice(1));
    const side = relation.includes(">") ? 1 : -1;
    const target = [BigInt(random.below(12) - 4), BigInt(1 + random.below(2))];
    const equation = { operators, relation, target: writeFraction(target) };
    return {
      literals: line.flatMap(({ literals }) => literals),
      constrain: () => model.propagator((search, guard) => new Bound(search, guard, line, equation, side)),
      accepts(values, inForce) {
        const taken = times(3, (position) => [1, 2, 3].filter((number) => values[3 * position + number - 1]));
        if (taken.some(({ length }) => length !== 1)) return false;
        const lead = side * compare(evaluate(taken.flat(), operators), target);
        return !inForce || lead > 0 || (lead === 0 && relation.includes("="));
      },
    };
  });
});

const square = (row) => arithmeticSquare.parse(`${row}\n+ +\n. + . > 0\n> >\n0 0`);

test.each([
  ["a target may be a fraction", ". / . = 2/4", 4],
  ["a target may be negative", ". - . = -3", 2],
  ["a fraction a hair off is not equal", ". / . = 33333333333333333333/100000000000000000000", 0],
  ["a fraction a hair below is less", "1 / 3 > 33333333333333333333/100000000000000000000", 2],
  ["a given out of range cannot work", "5 + . > 0", 0],
])("%s", (_, row, count) => {
  expect(arithmeticSquare.count(square(row)).count).toBe(count);
});

test.each([
  ["the booklet's signs", "□ × 3 ≤ 6\n− ÷\n_ + · ≥ −1/2\n= <\n1 2"],
  ["no spaces", ".*3<=6\n-/\n.+.>=-1/2\n=<\n12"],
  ["tabs", "\t*\t3\t<=\t6\n-\t\t/\t\t\n\t+\t\t>=\t-1/2\n=\t\t<\t\t\n1\t\t2\t\t"],
  ["commas", ',x,3,<=,6\n-,,/,,\n,+,,>=,"-1/2"\n=,,<,,\n1,,2,,'],
  ["wide signs and blank lines", "．＊３ ＜＝ ６\n\n－ ／\n. + . >= -2/4\n= <\n1 2"],
])("a grid may be typed with %s", (_, text) => {
  expect(arithmeticSquare.parse(text)).toEqual(arithmeticSquare.parse(". * 3 <= 6\n- /\n. + . >= -1/2\n= <\n1 2"));
});

test.each([
  [". + . = 1/0\n+ +\n. + . = 3\n= =\n4 6", 1, 9, "expected a target"],
  [". + . = 3.5\n+ +\n. + . = 3\n= =\n4 6", 1, 9, "expected a target"],
  [". + . 3\n+ +\n. + . = 3\n= =\n4 6", 1, 7, "expected an operator, or a relation"],
  [". + . = 3\n+ ^\n. + . = 3\n= =\n4 6", 2, 3, 'found "^", expected +, -, * or /'],
  [". + . = 3\n+ +\n. + . + . = 3\n= =\n4 6", 3, 7, 'found "+", expected =, <'],
  [". + . = 3\n+ +\n+ . = 3\n= =\n4 6", 3, 1, "expected a whole number"],
  [". + . = 3\n+ +\n. + . = 3\n= =\n4", 5, 2, "found nothing, expected a target"],
  [". + . = 3\n+ +\n. + . = 3\n= =\n4 6 8", 5, 5, "expected the end of the line"],
  [". + . = 3\n= =\n1 2", 1, 1, "has 3 lines, expected 5"],
])("%j is an error", (text, line, column, message) => {
  expect(() => arithmeticSquare.parse(text)).toThrow(
    expect.objectContaining({ line, column, message: expect.stringContaining(message) }),
  );
});
