import { type Grid, makeGrid, randomCrossword } from "@gp/grid";
import type { DraftContext, Variables } from "./genre.js";
import type { Puzzle } from "./puzzle.js";

/**
 * The open cells of a crossword, as `randomCrossword` gives them, where every entry of `grid` closes a cell. The sketch
 * comes first. One that has a grid and no pattern has drawn the whole shape.
 */
export function crosswordFor<P extends Puzzle & { readonly grid: Grid<unknown> }, S, V extends Variables>(
  { size, random, sketch: { stated, pattern }, wanted }: DraftContext<P, S, V>,
  longest: number,
  share: number,
): Grid<boolean> | undefined {
  const drawn = makeGrid(size, (cell) => {
    const sign = pattern?.[cell] ?? (stated?.grid ? "." : "?");
    if (stated?.grid?.[cell] || sign === "#" || wanted.cells[cell] === ".") return false;
    return sign === "." || wanted.cells[cell] !== null || undefined;
  });
  const chosen = drawn.includes(undefined) ? randomCrossword(size, longest, share, random) : [];
  return chosen && drawn.map((isOpen, cell) => isOpen ?? chosen[cell]);
}
