import { type Literal, not, type Propagator, type Search } from "@gp/engine";
import { type Board, type Cell, cellsWhere, type Grid, neighbours, type Regions, regionCells } from "@gp/grid";
import type { Instance } from "../instance.js";
import type { Model } from "../model.js";
import type { Choice } from "./choice.js";

/** States `forbidLikeNeighbours` a region at a time. */
export function unlikeForHints<T>(
  model: Model,
  board: Board,
  contents: Grid<Choice<T>>,
  values: readonly T[],
  regions: Regions,
  describe: (part: readonly Cell[]) => Instance,
): void {
  const near = neighbours(board);
  const lone = cellsWhere(regions, (region) => region === null).map((cell) => [cell]);
  model.each([...regionCells(regions), ...lone], describe, (part) => {
    const pairs = part.flatMap((cell) =>
      near[cell].flatMap((other) => values.map((value) => [contents[other].is(value), contents[cell].is(value)])),
    );
    model.propagator((search, guard) => new Inwards(search, guard, pairs));
  });
}

/** The first of each pair rules out the second. Unlike a clause, it does not reason back. */
class Inwards implements Propagator {
  constructor(
    private readonly search: Search,
    private readonly guard: Literal,
    private readonly pairs: readonly (readonly Literal[])[],
  ) {
    for (const pair of pairs) for (const literal of pair) search.watch(literal);
  }

  propagate(): void {
    const { search, guard } = this;
    if (!search.isTrue(guard)) return;
    for (const [outer, inner] of this.pairs)
      if (!search.failed && search.isTrue(outer)) search.imply(not(inner), [outer, guard]);
  }
}
