import { type Literal, not, TRUE } from "@gp/engine";
import { type Board, type Cell, type Grid, isSquareGrid, sightLines } from "@gp/grid";
import type { Model } from "../model.js";
import { Lengths } from "./lengths.js";
import { enoughWords, limitWords, nameSightings } from "./sight-words.js";

/** So many cells are seen from `cell` in the four directions, itself included, before one that is not `clear`. */
export function requireSight(model: Model, board: Board, clear: Grid<Literal>, cell: Cell, count: number): void {
  // One cell more than the clue allows is as bad as any number more.
  const rays = sightLines(board, cell, (other) => model.rulesOut(clear[other])).map((ray) => ray.slice(0, count));
  const seen = rays.map((ray) => {
    let isSeen = TRUE;
    return ray.map((other) => {
      isSeen = model.and([isSeen, clear[other]]);
      return isSeen;
    });
  });
  const lengths = isSquareGrid(board) ? seen : withoutOverlap(model, rays, seen);
  const atMost = (some: readonly Literal[][], most: number) => (): void =>
    model.propagator((search, guard) => new Lengths(search, guard, some, most));
  const hidden = lengths.map((steps) => steps.map(not).reverse());
  const inReach = lengths.reduce((sum, { length }) => sum + length, 1);
  const sight = { board, clear, cell, count, rays, seen };
  if (model.ledger) nameSightings(model, sight);
  model.instance(() => enoughWords(sight), atMost(hidden, inReach - count));
  model.instance(() => limitWords(sight), atMost(lengths, count - 1));
}

/** On a board that wraps round, a cell may be seen from two sides, and must count once. */
function withoutOverlap(model: Model, rays: readonly Cell[][], seen: Literal[][]): Literal[][] {
  const [cells, literals] = [rays.flat(), seen.flat()];
  const distinct = [...new Set(cells)];
  if (distinct.length === cells.length) return seen;
  return distinct.map((cell) => [model.or(literals.filter((_, index) => cells[index] === cell))]);
}
