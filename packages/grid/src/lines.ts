import { type Cell, makeGrid, type Size, times } from "./cells.js";
import { perSize } from "./per-size.js";

export type Line = readonly Cell[];
export type Side = "top" | "bottom" | "left" | "right";

export const SIDES: readonly Side[] = ["top", "bottom", "left", "right"];

/** Every cell, in reading order. */
export const cells: (size: Size) => readonly Cell[] = /* @__PURE__ */ perSize((size) => makeGrid(size, (cell) => cell));

export const rowsOf: (size: Size) => readonly Line[] = /* @__PURE__ */ perSize(({ rows, columns }) =>
  times(rows, (row) => times(columns, (column) => row * columns + column)),
);

export const columnsOf: (size: Size) => readonly Line[] = /* @__PURE__ */ perSize(({ rows, columns }) =>
  times(columns, (column) => times(rows, (row) => row * columns + column)),
);

/** The rows or columns as seen from one side: each starts at the cell next to that side. */
export function linesFrom(size: Size, side: Side): readonly Line[] {
  const lines = side === "top" || side === "bottom" ? columnsOf(size) : rowsOf(size);
  return side === "top" || side === "left" ? lines : lines.map((line) => line.toReversed());
}

/** `row 3` or `column 2`, for the line at `index` as seen from a side. */
export const lineName = (side: Side, index: number): string =>
  `${side === "top" || side === "bottom" ? "column" : "row"} ${index + 1}`;

/** The unbroken stretches of a line whose items pass a test. */
export function runsOf<T>(line: readonly T[], test: (item: T) => boolean): T[][] {
  const runs: T[][] = [];
  let run: T[] | undefined;
  for (const item of line) {
    if (!test(item)) run = undefined;
    else if (run) run.push(item);
    else {
      run = [item];
      runs.push(run);
    }
  }
  return runs;
}
