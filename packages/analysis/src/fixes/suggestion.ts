import type { Clue, Puzzle } from "@gp/genre";
import type { Cell } from "@gp/grid";

/** A cell that changes to the region of a neighbour. */
export interface BorderMove {
  readonly cell: Cell;
  readonly towards: Cell;
}

/** A change that leaves a puzzle one solution, with the puzzle that it makes and that solution. */
export interface Suggestion<P extends Puzzle, S> {
  /** To add. */
  readonly clues: readonly Clue[];
  /** To make, in this order. */
  readonly moves?: readonly BorderMove[];
  readonly puzzle: P;
  readonly solution: S;
}

export const MOST_SUGGESTIONS = 3;

export const sizeOf = ({ clues, moves = [] }: Pick<Suggestion<Puzzle, unknown>, "clues" | "moves">): number =>
  clues.length + moves.length;
