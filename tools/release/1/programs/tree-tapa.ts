import { variant } from "@gp/genre";
import { type Cell, cells, connectedGroups, edgeEnd, edgeStart, edges, neighbours, type Size } from "@gp/grid";
import type { Literal, Propagator, Search, Shading } from "@gp/solver";
import { tapa } from "@gp/tapa";

/** Refuses a ring of shaded cells. */
function noRing(search: Search, guard: Literal, size: Size, shaded: Shading): Propagator {
  for (const literal of shaded) search.watch(literal);
  return {
    propagate() {
      if (!search.isTrue(guard)) return;
      // Peel off the dead ends. Whatever is left holds a ring, and is the reason to give.
      const left = new Set(cells(size).filter((cell) => search.isTrue(shaded[cell])));
      const waiting: Cell[] = [...left];
      for (const cell of waiting) {
        const beside = neighbours(size)[cell].filter((other) => left.has(other));
        if (beside.length < 2 && left.delete(cell)) waiting.push(...beside);
      }
      if (left.size > 0) search.fail([guard, ...[...left].map((cell) => shaded[cell])]);
    },
  };
}

export const treeTapa = variant(tapa, {
  id: "tree-tapa",
  name: "Tree Tapa",
  rules: { "no-ring": "The shaded cells never close into a ring." },
  *validate(puzzle, shaded) {
    const joins = edges(puzzle).filter((edge) => shaded[edgeStart(edge)] && shaded[edgeEnd(puzzle, edge)]);
    const groups = connectedGroups(puzzle, (cell) => shaded[cell]);
    // A tree has one join fewer than it has cells.
    if (joins.length > groups.flat().length - groups.length)
      yield { rule: "no-ring", message: "The wall has a ring.", cells: [] };
  },
  constrain(model, { shaded }, puzzle) {
    model.propagator((search, guard) => noRing(search, guard, puzzle, shaded));
  },
});
