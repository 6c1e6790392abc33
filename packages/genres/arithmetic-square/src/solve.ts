import type { Variables } from "@gp/genre";
import { cells, type Grid } from "@gp/grid";
import { type Choice, choices, type Model, requireAccepted, requireEach } from "@gp/solver";
import { Bound } from "./bounds.js";
import { Fillings, staysExact } from "./fillings.js";
import { type ArithmeticSquare, type Equation, equationsOf } from "./square.js";

export interface ArithmeticSquareVariables extends Variables {
  readonly numbers: Grid<Choice<number>>;
}

/** Limits on listing the ways to fill a line. Bounds say nearly all there is to say of an inequality. */
const MOST_ARCS_IF_EQUAL = 50_000;
const MOST_ARCS_IF_UNEQUAL = 1000;

export function build(model: Model, puzzle: ArithmeticSquare): ArithmeticSquareVariables {
  const values = cells(puzzle).map((cell) => cell + 1);
  const numbers = choices(model, puzzle, values);
  model.rule("given", () =>
    model.clues("grid", puzzle.grid.givens, (given, cell) => model.require(numbers[cell].is(given))),
  );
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
  const mostArcs = relation === "=" ? MOST_ARCS_IF_EQUAL : MOST_ARCS_IF_UNEQUAL;
  if (staysExact(equation, line[0].values.length) && requireAccepted(model, line, new Fillings(equation), mostArcs))
    return;
  if (!relation.includes("<")) model.propagator((search, guard) => new Bound(search, guard, line, equation, 1));
  if (!relation.includes(">")) model.propagator((search, guard) => new Bound(search, guard, line, equation, -1));
}
