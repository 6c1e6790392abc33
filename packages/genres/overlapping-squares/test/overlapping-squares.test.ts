import { cells, pointOf } from "@gp/grid";
import { testGenre } from "@gp/testkit";
import { expect, test } from "vitest";
import { overlappingSquares, type Square } from "../src/index.js";

testGenre(overlappingSquares, {
  tiny: (random) =>
    overlappingSquares.blank(
      { rows: 4, columns: 4 + random.below(2) },
      { squares: random.pick([[1, 1], [2, 2], [1, 3], [3, 3], [2, 4], [1, 2, 2], [1, 2, 3], [1, 1, 4], []]) },
    ),
  candidates(puzzle) {
    let lists: Square[][] = [[]];
    for (const side of puzzle.squares) {
      lists = lists.flatMap((list) => cells(puzzle).map((cell) => [...list, { side, ...pointOf(puzzle, cell) }]));
      lists = lists.filter((list) => list.every((each) => each.row + each.side <= puzzle.rows));
    }
    const sorted = lists.map((list) => list.sort((one, other) => one.row - other.row || one.column - other.column));
    return new Map(sorted.map((list) => [JSON.stringify(list), list])).values();
  },
  broken: {
    squares: "squares: 2\nrows: 2\ncolumns: 2\nsolution: 2@r2c2",
    apart: "squares: 1 1\nrows: 2\ncolumns: 2\nsolution: 1@r1c1 1@r2c2",
    sum: "squares: 1\ngrid: 1 .\nsolution: 1@r1c2",
  },
});

test.each([
  ["squares share no edge or corner", "1 1", 2, 0],
  ["they may cross, and equal ones are not told apart", "2 2", 3, 2],
  ["they may nest", "1 3", 3, 1],
  ["they lie inside the grid", "999999", 3, 0],
])("%s", (_, squares, side, count) => {
  const puzzle = overlappingSquares.parse(`squares: ${squares}\nrows: ${side}\ncolumns: ${side}`);
  expect(overlappingSquares.count(puzzle).count).toBe(count);
});

const puzzle = overlappingSquares.parse("squares: 1 3\nrows: 3\ncolumns: 3");

test("the order of a solution does not matter", () => {
  const solution = overlappingSquares.parseSolution(puzzle, "1@R2C2, 3@r1c1");
  expect(overlappingSquares.printSolution(puzzle, solution)).toBe("3@r1c1 1@r2c2");
  expect(overlappingSquares.answer(puzzle, solution)).toBe("333, 343, 333");
});

test.each(["3@r1c1 1@r0c0", "3@r1c1 1@r9c9", "999999@r1c1", ""])("%j breaks a rule, and is no error", (text) => {
  const [violation] = overlappingSquares.validate(puzzle, overlappingSquares.parseSolution(puzzle, text));
  expect(violation.rule).toBe("squares");
});

test.each(["3", "0@r1c1", "3@r1", "3@r1c1@r2c2"])("%s is no square", (text) => {
  expect(() => overlappingSquares.parseSolution(puzzle, text)).toThrow("such as 3@r1c2");
});
