import type { Gathered } from "@gp/links/input";

/** One puzzle of the input, not yet read. */
export interface Item extends Gathered {
  readonly source: string;
  /** Its place among the puzzles of its source, from 1, where there are known to be several. */
  readonly number?: number;
}
