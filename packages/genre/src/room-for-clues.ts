import { type Cell, type Grid, makeGrid, type Size, touching } from "@gp/grid";
import { type Literal, type Model, not } from "@gp/solver";

/**
 * For a draft whose clues stand on unshaded cells. Under a symmetry, few cells are unshaded at all their images by chance,
 * so every cell is given one that is, at or next to it.
 */
export function requireRoomForClues(
  model: Model,
  size: Size,
  shaded: Grid<Literal>,
  orbitOf: (cell: Cell) => readonly Cell[],
): void {
  const canBeClue = makeGrid(size, (cell) => model.and(orbitOf(cell).map((image) => not(shaded[image]))));
  touching(size).forEach((around, cell) => {
    if (orbitOf(cell).length > 1) model.requireAny([cell, ...around].map((other) => canBeClue[other]));
  });
}
