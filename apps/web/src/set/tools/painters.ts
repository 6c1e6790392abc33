import { type PatternSign, type Workpiece, withRegion } from "@gp/genre";
import { type Cell, columnOf, makeGrid, rowOf } from "@gp/grid";
import type { Stroke } from "../../board/stroke.js";
import type { Loaded } from "../../reading.js";

/** What a stroke through some cells makes of a workpiece. */
export type Painter = (loaded: Loaded, cells: readonly Cell[], stroke: Stroke) => Partial<Workpiece> | undefined;

/** The items with some added, or taken away if the first of those is among them. */
function toggled(items: readonly number[] = [], chosen: readonly number[]): number[] | undefined {
  const rest = items.filter((item) => !chosen.includes(item));
  const all = items.includes(chosen[0]) ? rest : [...rest, ...new Set(chosen)];
  return all.length > 0 ? all.sort((one, other) => one - other) : undefined;
}

export const paintRegions: Painter = ({ genre, puzzle }, cells) => {
  const changed = cells.length > 0 ? withRegion(genre, puzzle, cells) : undefined;
  return changed && { puzzle: changed };
};

/** A tap beside the grid, where the arrows stand, chooses a row in every genre. */
export const paintKey: Painter = ({ genre, puzzle }, cells, { path: [start] }) => {
  if (genre.definition.key.reads === "cells" && cells.length > 0) {
    const answerCells = toggled(puzzle.answerCells, cells)?.sort(
      (one, other) => columnOf(puzzle, one) - columnOf(puzzle, other),
    );
    return { puzzle: { ...puzzle, answerCells, answerRows: undefined }, answer: undefined };
  }
  const rows = cells.length > 0 ? cells.map((cell) => rowOf(puzzle, cell)) : [Math.round(start.row)];
  if (rows[0] < 0 || rows[0] >= puzzle.rows) return undefined;
  return {
    puzzle: { ...puzzle, answerRows: toggled(puzzle.answerRows, rows), answerCells: undefined },
    answer: undefined,
  };
};

export const paintTint: Painter = ({ puzzle }, cells) =>
  cells.length > 0 ? { puzzle: { ...puzzle, decoration: toggled(puzzle.decoration, cells) } } : undefined;

const NEXT_SIGN: Readonly<Record<PatternSign, PatternSign>> = { "?": "#", "#": ".", ".": "?" };

export const paintPattern: Painter = ({ puzzle, pattern }, cells, { isSecondary }) => {
  const sign = isSecondary ? "." : NEXT_SIGN[pattern?.[cells[0]] ?? "?"];
  return { pattern: makeGrid(puzzle, (cell) => (cells.includes(cell) ? sign : (pattern?.[cell] ?? "?"))) };
};
