import type { Literal } from "@gp/engine";
import { type Board, type Cell, type Grid, isSquareGrid, sightLines } from "@gp/grid";
import type { Model } from "../model.js";
import { seeingAtLeast, seeingAtMost } from "./sight-bounds.js";

/** So many cells are seen from `cell` in the four directions, itself included, before one that is not `clear`. */
export function requireSight(model: Model, board: Board, clear: Grid<Literal>, cell: Cell, count: number): void {
  // One cell more than the clue allows is as bad as any number more.
  const rays = sightLines(board, cell, (other) => model.rulesOut(clear[other])).map((ray) => ray.slice(0, count));
  const literals = rays.map((ray) => ray.map((other) => clear[other]));
  const overlaps = !isSquareGrid(board) && new Set(rays.flat()).size < rays.flat().length;
  const apart = overlaps ? cellByCell(model, rays, literals) : literals;
  const sight = { board, clear, cell, count, rays };
  model.instance(
    () => model.teaching.groups.enoughWords(sight),
    () => model.propagator((search, guard) => seeingAtLeast(search, guard, apart, count - 1)),
  );
  model.instance(
    () => model.teaching.groups.limitWords(sight),
    () => model.propagator((search, guard) => seeingAtMost(search, guard, apart, count - 1)),
  );
}

/** On a board that wraps round, a cell may be seen from two sides. To count once, each becomes a ray of its own. */
function cellByCell(model: Model, rays: readonly Cell[][], literals: readonly Literal[][]): Literal[][] {
  const cells = rays.flat();
  const seen = literals.flatMap((ray) => ray.map((_, index) => model.and(ray.slice(0, index + 1))));
  return [...new Set(cells)].map((cell) => [model.or(seen.filter((_, index) => cells[index] === cell))]);
}
