import { FALSE, type Literal } from "@gp/engine";
import type { Cell, Grid, Size } from "@gp/grid";
import type { Model } from "../model.js";
import { requirePattern } from "./table.js";

/** A clue that allows some shadings of a few cells. In a pattern, bit `i` says that the cell at `i` is shaded. */
export interface ShadingClue {
  /** `the 3 at r2c2`. It is asked for only when hints need it. */
  name(): string;
  /** `undefined` is a place outside the grid, which is never shaded. */
  readonly cells: readonly (Cell | undefined)[];
  readonly patterns: readonly number[];
}

/** The cells are shaded in one of the clue's ways. Hints list the ways that are left, and rule some out by other rules. */
export function requireOneWay(model: Model, size: Size, shaded: Grid<Literal>, clue: ShadingClue): void {
  const literals = clue.cells.map((cell) => (cell === undefined ? FALSE : shaded[cell]));
  if (model.isTaught) model.teaching.shading.listWays(model, size, shaded, clue, literals);
  else requirePattern(model, literals, clue.patterns);
}
