import { type Drawing, drawEach, drawOutside, type LegendEntry, type SceneItem, symbolIn } from "@gp/genre/rules";
import { type Cell, SIDES, type Size, times } from "@gp/grid";
import type { Food, HamSandwiches } from "./parse.js";

const SYMBOLS = { H: "ham", B: "bread", x: "cross" } as const;

export const drawSign = (size: Size, cell: Cell, sign: Food | "x"): SceneItem => symbolIn(size, cell, SYMBOLS[sign]);

/** One symbol for each, or a number where they are more than a row could hold. */
function supply({ columns }: Size, symbol: "ham" | "bread", count: number): LegendEntry[] {
  const entry: LegendEntry = { kind: "symbol", symbol };
  return count <= columns ? times(count, () => entry) : [{ kind: "text", text: `${count}×` }, entry];
}

export const draw = (puzzle: HamSandwiches): Drawing => ({
  gridLines: "solid",
  items: [
    ...drawEach(puzzle.grid, (sign, cell) => drawSign(puzzle, cell, sign)),
    ...SIDES.flatMap((side) => drawOutside(puzzle, side, puzzle[side])),
  ],
  legend: {
    title: "In every row and column",
    entries: [...supply(puzzle, "bread", puzzle.breads), ...supply(puzzle, "ham", puzzle.hams)],
  },
});
