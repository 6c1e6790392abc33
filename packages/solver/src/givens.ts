import type { Literal } from "@gp/engine";
import type { Grid } from "@gp/grid";
import type { Choice } from "./choices/choice.js";
import { TECHNIQUES } from "./instance.js";
import type { Model } from "./model.js";

/** Each clue in the puzzle's `grid` is what its cell holds. A given `x` is a crossed cell, which holds `.`. */
export function requireGivens(
  model: Model,
  givens: Grid<string | number | null>,
  contents: Grid<Choice<string | number>>,
): void {
  model.clues("grid", givens, (given, cell) =>
    model.instance(
      () => ({ name: given === "x" ? "a cross" : `the given ${given}`, technique: TECHNIQUES.evident }),
      () => model.require(contents[cell].is(given === "x" ? "." : given)),
    ),
  );
}

/** No cell that holds a clue in the puzzle's `grid` is shaded. */
export function requireEmptyClues(model: Model, clues: Grid<unknown>, shaded: Grid<Literal>): void {
  model.clues("grid", clues, (_, cell) =>
    model.instance(
      () => ({ name: "the rule that clues stay clear", technique: TECHNIQUES.evident }),
      () => model.forbid(shaded[cell]),
    ),
  );
}
