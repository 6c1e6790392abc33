import { type Literal, not } from "@gp/engine";
import type { Grid } from "@gp/grid";
import { Choice } from "./choices/choice.js";

/**
 * The variables that a solver of the puzzle would draw. Solutions are counted by these alone, so each must follow
 * from the solution, and together they must fix it.
 */
export interface Picture {
  /** What each cell holds, with `.` for nothing. */
  readonly cells?: Grid<Choice<string | number>>;
  /** By edge: the loop runs along it, or its two cells lie in one region. */
  readonly joins?: readonly Literal[];
}

/** A picture of cells that hold one sign where their literal is true, and another where it is not. */
export function twoSignPicture(literals: Grid<Literal>, whenTrue: string, whenFalse: string): Picture {
  const signs = [whenTrue, whenFalse];
  return { cells: literals.map((literal) => new Choice(signs, [literal, not(literal)])) };
}

export function literalsOf({ cells = [], joins = [] }: Picture): Literal[] {
  const literals = [...joins];
  for (const cell of cells) for (const literal of cell.literals) literals.push(literal);
  return literals;
}
