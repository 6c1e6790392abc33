import type { GenreRules, Puzzle } from "@gp/genre";
import {
  linesFrom,
  type Regions,
  regionsFromLabels,
  SIDES,
  type Side,
  type Symmetry,
  transformCell,
  transformGrid,
  transformSize,
} from "@gp/grid";

const ACROSS: Record<Side, Side> = { top: "bottom", bottom: "top", left: "right", right: "left" };

/** Where a side of the grid ends up. */
export function transformSide(side: Side, { flipsRows, flipsColumns, transposes }: Symmetry): Side {
  const flipped = (side === "top" || side === "bottom" ? flipsRows : flipsColumns) ? ACROSS[side] : side;
  return transposes ? SIDES[(SIDES.indexOf(flipped) + 2) % 4] : flipped;
}

/**
 * Turns or mirrors a puzzle's grids, regions and outside clues. Clues that land on a side which the genre lacks
 * go to the side across from it. Entries and all other fields stay as they are.
 */
export function transformPuzzle<P extends Puzzle>({ fields }: GenreRules<P>, puzzle: P, symmetry: Symmetry): P {
  const size = transformSize(puzzle, symmetry);
  const old = puzzle as unknown as Record<string, readonly unknown[]>;
  const moved: Record<string, unknown> = {};
  for (const [name, { shape }] of fields) {
    if (shape.kind === "cells") moved[name] = transformGrid(puzzle, old[name], symmetry);
    if (shape.kind === "regions")
      moved[name] = regionsFromLabels(size, transformGrid(puzzle, old[name] as Regions, symmetry));
    if (shape.kind !== "line") continue;
    const side = transformSide(shape.side, symmetry);
    const [target, fallback] = [side, ACROSS[side]].map((each) => name.replace(shape.side, each));
    const starts = linesFrom(puzzle, shape.side).map(([first]) => transformCell(puzzle, first, symmetry));
    moved[fields.has(target) ? target : fallback] = linesFrom(size, side).map(
      ([first]) => old[name][starts.indexOf(first)],
    );
  }
  return { ...puzzle, ...size, ...moved, answerRows: undefined, answerCells: undefined };
}
