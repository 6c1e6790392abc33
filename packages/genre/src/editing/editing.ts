import { type Cell, type Point, pointOf, type Regions, regionsFromLabels, type Size } from "@gp/grid";
import type { GenreRules } from "../contract.js";
import { propertyOf } from "../format/print.js";
import type { Notation } from "../format/text/notation.js";
import type { Puzzle } from "../puzzle.js";
import { outside } from "../scene/drawing.js";
import { filledSpot, optionalSpot, type Spot } from "./spot.js";

/** A spot of a whole puzzle. Where it holds a clue, `field` and `index` are the clue's. */
export interface PuzzleSpot<P extends Puzzle> extends Spot<P> {
  readonly field: string;
  readonly index: number;
}

/** Every entry that can be edited on the picture. Lines of clues on one side are stacked, the first outermost. */
export function spotsOf<P extends Puzzle, S>({ fields }: GenreRules<P, S>, puzzle: P): PuzzleSpot<P>[] {
  const all = [...fields];
  return all.flatMap(([field, { shape, spots, clues }], position) => {
    const value = propertyOf(puzzle, field);
    const ofEntries = (notation: Notation<unknown>, place: (index: number) => Point): Spot<unknown>[] =>
      (value as readonly unknown[]).map((entry, index, entries) =>
        (clues ? optionalSpot : filledSpot)(place(index), notation, entry, (typed) => entries.with(index, typed)),
      );
    const own = (): Spot<unknown>[] => {
      if (shape.kind === "cells") return ofEntries(shape.notation, (cell) => pointOf(puzzle, cell));
      if (shape.kind !== "line") return spots?.(value, puzzle) ?? [];
      const stack = all
        .slice(position)
        .filter(([, later]) => later.shape.kind === "line" && later.shape.side === shape.side);
      return ofEntries(shape.notation, (index) => outside(puzzle, shape.side, index, stack.length));
    };
    return own().map((spot, index) => ({
      ...spot,
      field,
      index,
      retyped(text: string) {
        const changed = spot.retyped(text);
        return changed === undefined ? undefined : { ...puzzle, [field]: changed };
      },
    }));
  });
}

/**
 * The puzzle with these cells in the region of the first, or `undefined` if the genre has no regions. One cell alone
 * is cut off as a region of its own, and if it is one already, it leaves all regions where the genre allows that.
 */
export function withRegion<P extends Puzzle, S>(
  { fields }: GenreRules<P, S>,
  puzzle: P,
  cells: readonly Cell[],
): P | undefined {
  for (const [field, { shape }] of fields) {
    if (shape.kind !== "regions") continue;
    const regions = propertyOf(puzzle, field) as Regions;
    const [first, unused] = [regions[cells[0]], regions.length];
    const isAlone = first !== null && regions.indexOf(first) === regions.lastIndexOf(first);
    const label = cells.length > 1 ? (first ?? unused) : isAlone && shape.allowsHoles ? null : unused;
    const labels = regions.map((region, cell) => (cells.includes(cell) ? label : region));
    return { ...puzzle, [field]: regionsFromLabels(puzzle, labels) };
  }
  return undefined;
}

/** An empty grid to start setting from. What stands beside the grid, such as a fleet, is taken from `model`. */
export function emptied<P extends Puzzle, S>(genre: GenreRules<P, S>, model: P, size: Size): P {
  const layout = [...genre.fields].map(([field, { blank, absent }]) => [
    field,
    (blank ?? absent)?.(size) ?? propertyOf(model, field),
  ]);
  return genre.blank(size, Object.fromEntries(layout));
}
