import type { Cell, Size } from "@gp/grid";

/** What every puzzle has. A genre adds its own fields. Puzzles are plain data: they survive JSON. */
export interface Puzzle extends Size {
  readonly title?: string;
  readonly author?: string;
  readonly source?: string;
  readonly points?: string;
  /** The designated rows, counted from 0, top first. */
  readonly answerRows?: readonly number[];
  /** The circled cells, in the order in which the key reads them. */
  readonly answerCells?: readonly Cell[];
}

/** A broken rule. */
export interface Violation {
  /** One of the names in the genre's `rules`. */
  readonly rule: string;
  readonly message: string;
  readonly cells: readonly Cell[];
}
