import type { Literal } from "@gp/engine";
import { type Grid, lineName, linesFrom } from "@gp/grid";
import type { Instance, Place } from "./instance.js";
import type { Amount, Model } from "./model.js";
import type { LineTotals } from "./pieces/line-totals.js";

export { countWords } from "./shading/count-words.js";

/**
 * So many of the cells of a place have a true literal. Hints call those cells by the literals' noun, in words that a
 * genre may `reword`.
 */
export function requireCount(
  model: Model,
  place: Place,
  marked: Grid<Literal>,
  amount: Amount,
  reword = (plain: Instance): Instance => plain,
): void {
  const literals = place.cells.map((cell) => marked[cell]);
  model.instance(
    () => reword(model.teaching.shading.countWords(place, literals, amount, model.nounOf(marked))),
    () => model.count(literals, amount),
  );
}

/** A `clue` block for each line that has a total above it or on its left. */
export function eachLineTotal(model: Model, puzzle: LineTotals, body: (line: Place, total: number) => void): void {
  for (const side of ["top", "left"] as const) {
    const lines = linesFrom(puzzle, side);
    model.clues(side, puzzle[side], (total, index) =>
      body({ name: lineName(side, index), cells: lines[index] }, total),
    );
  }
}
