import type { Variables } from "@gp/genre";
import { cells, type Grid } from "@gp/grid";
import { type Choice, choices, type Model, requireEach, requireGivens } from "@gp/solver";
import { requireEquation } from "./equations.js";
import { linesOf } from "./lines.js";
import type { ArithmeticSquare } from "./square.js";

export interface ArithmeticSquareVariables extends Variables {
  readonly numbers: Grid<Choice<number>>;
}

export function build(model: Model, puzzle: ArithmeticSquare): ArithmeticSquareVariables {
  const values = cells(puzzle).map((cell) => cell + 1);
  const numbers = choices(model, puzzle, values);
  model.rule("given", () => requireGivens(model, puzzle.grid.givens, numbers));
  model.rule("each-once", () => requireEach(model, numbers, values, 1));
  model.rule("equation", () => {
    for (const line of linesOf(puzzle, numbers)) model.region(line.cells, () => requireEquation(model, line));
  });
  return { numbers, picture: { cells: numbers } };
}
