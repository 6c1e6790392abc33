import type { Literal } from "@gp/engine";
import { type Grid, type Line, linesFrom } from "@gp/grid";
import type { Model } from "../model.js";
import type { LineTotals } from "./line-totals.js";

/**
 * Visits each run of `length` cells along a row or a column that a straight piece might take: by its line, where in that
 * it starts, and its weight. Solving passes over those that the line's total has no room for.
 */
export function forEachRun(
  model: Model,
  puzzle: LineTotals,
  occupied: Grid<Literal>,
  { length, weights }: { readonly length: number; readonly weights?: Grid<number> },
  visit: (line: Line, start: number, weight: number) => void,
): void {
  function along(line: Line, total: number | null): void {
    model.spend(line.length);
    if (total !== null && !weights && total < length) return;
    let spare = total ?? Infinity;
    for (const cell of line) if (model.knows(occupied[cell])) spare -= weights ? weights[cell] : 1;
    for (let start = 0; start + length <= line.length; start++) {
      let weight = 0;
      let added = 0;
      let end = start;
      for (; end < start + length && added <= spare && !model.rulesOut(occupied[line[end]]); end++) {
        const own = weights ? weights[line[end]] : 1;
        weight += own;
        if (!model.knows(occupied[line[end]])) added += own;
      }
      if (end === start + length && added <= spare) visit(line, start, weight);
    }
  }
  for (const side of length > 1 ? (["left", "top"] as const) : (["left"] as const))
    linesFrom(puzzle, side).forEach((line, index) => void along(line, model.foldsClues ? puzzle[side][index] : null));
}
