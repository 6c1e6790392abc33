import { checkGivens, type Violation } from "@gp/genre/rules";
import { type Cell, cellName, cellsWhere, perSize, type Size } from "@gp/grid";
import { type NoSetInARow, type NoSetInARowSolution, SHAPE_NAMES } from "./parse.js";

export function* validate(puzzle: NoSetInARow, solution: NoSetInARowSolution): Iterable<Violation> {
  for (const cell of cellsWhere(solution, (shape) => shape === ".")) {
    yield { rule: "filled", message: `Cell ${cellName(puzzle, cell)} is empty.`, cells: [cell] };
  }
  for (const cells of threesInARow(puzzle)) {
    const first = solution[cells[0]];
    const second = solution[cells[1]];
    const third = solution[cells[2]];
    if (first === "." || second === "." || third === ".") continue;
    const areSame = first === second && second === third;
    const areDifferent = first !== second && second !== third && first !== third;
    if (!areSame && !areDifferent) continue;
    const held = areSame ? `three ${SHAPE_NAMES[first]}s` : "three different shapes";
    yield {
      rule: areSame ? "all-same" : "all-different",
      message: `The cells from ${cellName(puzzle, cells[0])} to ${cellName(puzzle, cells[2])} hold ${held}.`,
      cells,
    };
  }
  yield* checkGivens(puzzle, puzzle.grid, solution);
}

/** Each cell with the two on opposite sides of it. */
const threesInARow = perSize(({ rows, columns }: Size): Cell[][] => {
  const threes: Cell[][] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const middle = row * columns + column;
      const hasSides = column > 0 && column < columns - 1;
      const hasEnds = row > 0 && row < rows - 1;
      const strides = [hasSides && 1, hasEnds && columns, ...(hasSides && hasEnds ? [columns + 1, columns - 1] : [])];
      for (const stride of strides) if (stride) threes.push([middle - stride, middle, middle + stride]);
    }
  }
  return threes;
});

export const cluesOf = (_: NoSetInARow, solution: NoSetInARowSolution): Partial<NoSetInARow> => ({
  grid: solution.map((shape) => (shape === "." ? null : shape)),
});
