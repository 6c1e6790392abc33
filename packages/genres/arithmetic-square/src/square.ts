import type { Puzzle } from "@gp/genre/rules";
import { columnsOf, type Grid, type Line, rowsOf } from "@gp/grid";

export type Operator = "+" | "-" | "*" | "/";
export type Relation = "=" | "<" | ">" | "<=" | ">=";

/** What a row or a column must come to. */
export interface Equation {
  readonly operators: readonly Operator[];
  readonly relation: Relation;
  /** A whole number or a fraction in lowest terms: `-4`, `7/2`. It is text so that any size stays exact. */
  readonly target: string;
}

export interface Square {
  readonly givens: Grid<number | null>;
  readonly across: readonly Equation[];
  readonly down: readonly Equation[];
}

export interface ArithmeticSquare extends Puzzle {
  readonly grid: Square;
}

/** The rows and then the columns, each with its equation. */
export const equationsOf = (puzzle: ArithmeticSquare): (Equation & { readonly cells: Line })[] => [
  ...rowsOf(puzzle).map((cells, row) => ({ cells, ...puzzle.grid.across[row] })),
  ...columnsOf(puzzle).map((cells, column) => ({ cells, ...puzzle.grid.down[column] })),
];

/** The signs as a booklet prints them. */
export const PRINTED: Readonly<Record<Operator | Relation, string>> = {
  "+": "+",
  "-": "−",
  "*": "×",
  "/": "÷",
  "=": "=",
  "<": "<",
  ">": ">",
  "<=": "≤",
  ">=": "≥",
};
