import { not } from "@gp/engine";
import { type Board, type Cell, type Grid, neighbours, type Regions } from "@gp/grid";
import type { Instance } from "../instance.js";
import type { Model } from "../model.js";
import type { Choice } from "./choice.js";

/**
 * No two neighbours take the same one of the `values`. A hint takes one of the `regions`, or one cell outside them, at a
 * time: what its neighbours rule out in it, and not the other way round.
 */
export function forbidLikeNeighbours<T>(
  model: Model,
  board: Board,
  contents: Grid<Choice<T>>,
  values: readonly T[],
  regions: Regions,
  describe: (part: readonly Cell[]) => Instance,
): void {
  if (model.isTaught) {
    model.teaching.choices.unlikeForHints(model, board, contents, values, regions, describe);
    return;
  }
  const near = neighbours(board);
  for (const value of values) {
    const takes = contents.map((each) => each.is(value));
    for (let cell = 0; cell < takes.length; cell++)
      for (const other of near[cell]) if (other > cell) model.implies(takes[cell], not(takes[other]));
  }
}
