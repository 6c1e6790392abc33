import { type Cell, cellCount, columnOf, type Grid, makeGrid, rowOf, type Size } from "./cells.js";
import { connectedGroups } from "./connectivity.js";
import { cells, columnsOf, rowsOf, runsOf } from "./lines.js";
import type { Random } from "./random.js";

/** Their images come on top. */
const MOST_CLOSED_AT_ONCE = 3;

/**
 * The open cells of a crossword whose first row and column are closed, to hold clues. They are connected, and each lies
 * in a run across and a run down of 2 to `longest` cells. At most `share` of the rest of the grid is open, where that can
 * be done. A cell is closed with its images, which by default makes the shape look the same upside down. Gives nothing
 * if it is left with a run that is too long.
 */
export function randomCrossword(
  size: Size,
  longest: number,
  share: number,
  random: Random,
  imagesOf = (cell: Cell): readonly Cell[] => [cellCount(size) + size.columns - cell],
): Grid<boolean> | undefined {
  const lines = [...rowsOf(size), ...columnsOf(size)];
  const runsIn = (open: Grid<boolean>) => lines.flatMap((line) => runsOf(line, (cell) => open[cell]));
  const countOf = (open: Grid<boolean>): number => open.filter(Boolean).length;
  const usedLines = (open: Grid<boolean>): number => lines.filter((line) => line.some((cell) => open[cell])).length;
  let open = makeGrid(size, (cell) => rowOf(size, cell) > 0 && columnOf(size, cell) > 0);
  const most = share * countOf(open);
  for (const first of [...random.shuffled(cells(size)), ...random.shuffled(cells(size))]) {
    const isInLongRun = runsIn(open).some((run) => run.length > longest && run.includes(first));
    if (!open[first] || (countOf(open) <= most && !isInLongRun)) continue;
    const next = [...open];
    // A cell that is left alone in its run is closed too.
    for (let closing = [first]; closing.length > 0; ) {
      for (const cell of [...closing, ...closing.flatMap(imagesOf)]) next[cell] = false;
      closing = runsIn(next).flatMap((run) => (run.length === 1 ? run : []));
    }
    const isWhole = usedLines(next) === usedLines(open) && connectedGroups(size, (cell) => next[cell]).length === 1;
    const mostClosed = MOST_CLOSED_AT_ONCE * (1 + imagesOf(first).length);
    if (isWhole && countOf(open) - countOf(next) <= mostClosed) open = next;
  }
  return runsIn(open).every(({ length }) => length <= longest) ? open : undefined;
}
