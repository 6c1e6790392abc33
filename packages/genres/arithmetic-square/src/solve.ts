import type { Variables } from "@gp/genre";
import { cells, type Grid } from "@gp/grid";
import { type Choice, choices, type Model, requireEach, requireGivens, requireTuple } from "@gp/solver";
import { Bound } from "./bounds.js";
import { fillingsOf } from "./fillings.js";
import { type ArithmeticSquare, type Equation, equationsOf } from "./square.js";

export interface ArithmeticSquareVariables extends Variables {
  readonly numbers: Grid<Choice<number>>;
}

export function build(model: Model, puzzle: ArithmeticSquare): ArithmeticSquareVariables {
  const values = cells(puzzle).map((cell) => cell + 1);
  const numbers = choices(model, puzzle, values);
  model.rule("given", () => requireGivens(model, puzzle.grid.givens, numbers));
  model.rule("each-once", () => {
    requireEach(model, numbers, values, 1);
    model.rule("equation", () => {
      for (const equation of equationsOf(puzzle)) {
        const line = equation.cells.map((cell) => numbers[cell]);
        model.region(equation.cells, () => requireEquation(model, line, equation));
      }
    });
  });
  return { numbers, picture: { cells: numbers } };
}

function requireEquation(model: Model, line: readonly Choice<number>[], equation: Equation): void {
  const { relation } = equation;
  const candidates = line.map(({ values, literals }) => values.filter((_, index) => !model.rulesOut(literals[index])));
  const fillings = fillingsOf(equation, candidates);
  if (fillings) {
    requireTuple(model, line, fillings);
    return;
  }
  // Trying a number fixes its cell in one step, where ruling numbers out would weigh the line again for each.
  for (const { literals } of line) for (const literal of literals) model.tryFirst(literal);
  if (!relation.includes("<")) model.propagator((search, guard) => new Bound(search, guard, line, equation, 1));
  if (!relation.includes(">")) model.propagator((search, guard) => new Bound(search, guard, line, equation, -1));
}
