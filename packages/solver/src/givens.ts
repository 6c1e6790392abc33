import type { Grid } from "@gp/grid";
import type { Choice } from "./choice.js";
import type { Model } from "./model.js";

/** Each clue in the puzzle's `grid` is what its cell holds. A given `x` is a crossed cell, which holds `.`. */
export function requireGivens(
  model: Model,
  givens: Grid<string | number | null>,
  contents: Grid<Choice<string | number>>,
): void {
  model.clues("grid", givens, (given, cell) => model.require(contents[cell].is(given === "x" ? "." : given)));
}
