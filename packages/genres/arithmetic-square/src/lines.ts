import { type Grid, lineName, linesFrom, type Side } from "@gp/grid";
import type { Choice, Place } from "@gp/solver";
import type { ArithmeticSquare, Equation } from "./square.js";

/** A row or a column, with its equation and its unknowns. */
export interface Line extends Place, Equation {
  readonly terms: readonly Choice<number>[];
}

export function linesOf(puzzle: ArithmeticSquare, numbers: Grid<Choice<number>>): Line[] {
  const along = (side: Side, equations: readonly Equation[]): Line[] =>
    equations.map(({ operators, relation, target }, index) => {
      const cells = linesFrom(puzzle, side)[index];
      const terms = cells.map((cell) => numbers[cell]);
      return { name: lineName(side, index), cells, terms, operators, relation, target };
    });
  return [...along("left", puzzle.grid.across), ...along("top", puzzle.grid.down)];
}
