import { checkGivens, checkLines, type LineRule, lineClues, type Symbols, type Violation } from "@gp/genre/rules";
import { cellName } from "@gp/grid";
import type { Coins } from "./parse.js";

const totals = (values: Symbols<number>): LineRule<number> => ({
  rule: "total",
  measure: (line) => line.reduce((total, cell) => total + (values[cell] === "." ? 0 : values[cell]), 0),
  describe: (total) => `coins worth ${total}`,
});

export function* validate(puzzle: Coins, values: Symbols<number>): Iterable<Violation> {
  for (let cell = 0; cell < values.length; cell++) {
    const value = values[cell];
    if (value !== "." && puzzle.coins.includes(value)) continue;
    const fault = value === "." ? "has no coin" : `holds ${value}, which is not one of the coins`;
    yield { rule: "coin", message: `Cell ${cellName(puzzle, cell)} ${fault}.`, cells: [cell] };
  }
  yield* checkGivens(puzzle, puzzle.grid, values);
  yield* checkLines(puzzle, "left", puzzle.left, totals(values));
  yield* checkLines(puzzle, "top", puzzle.top, totals(values));
}

export const cluesOf = (puzzle: Coins, values: Symbols<number>): Partial<Coins> => ({
  top: lineClues(puzzle, "top", totals(values)),
  left: lineClues(puzzle, "left", totals(values)),
  grid: values.map((value) => (value === "." ? null : value)),
});
