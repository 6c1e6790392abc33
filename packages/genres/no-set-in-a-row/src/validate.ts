import { checkGivens, type Violation } from "@gp/genre/rules";
import { cellName, cellsWhere } from "@gp/grid";
import { type NoSetInARow, type NoSetInARowSolution, SHAPE_NAMES } from "./parse.js";
import { triples } from "./triples.js";

export function* validate(puzzle: NoSetInARow, solution: NoSetInARowSolution): Iterable<Violation> {
  for (const cell of cellsWhere(solution, (shape) => shape === ".")) {
    yield { rule: "filled", message: `Cell ${cellName(puzzle, cell)} is empty.`, cells: [cell] };
  }
  for (const cells of triples(puzzle)) {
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

export const cluesOf = (_: NoSetInARow, solution: NoSetInARowSolution): Partial<NoSetInARow> => ({
  grid: solution.map((shape) => (shape === "." ? null : shape)),
});
