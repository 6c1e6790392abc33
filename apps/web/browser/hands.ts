import type { Genre, Puzzle } from "@gp/genre";
import { cellsWhere, edgeEnd, edgeStart, type Point, pointOf, type Size } from "@gp/grid";
import type { Page } from "playwright-core";

/** Taps one point of the grid, or drags through several. */
export type Hand = (...path: Point[]) => Promise<void>;

/** Goes by the picture's own geometry, not by the app's idea of it. */
const onScreen = (page: Page, path: Point[]) =>
  page.evaluate((points) => {
    const svg = document.querySelector(".board svg");
    svg.scrollIntoView({ block: "nearest" });
    return points.map(({ row, column }) => {
      const { x, y } = new DOMPoint(40 * column + 20, 40 * row + 20).matrixTransform(svg.getScreenCTM());
      return { x, y };
    });
  }, path);

export const mouse =
  (page: Page, button: "left" | "right" = "left"): Hand =>
  async (...path) => {
    const [first, ...rest] = await onScreen(page, path);
    await page.mouse.move(first.x, first.y);
    await page.mouse.down({ button });
    for (const { x, y } of rest) await page.mouse.move(x, y);
    await page.mouse.up({ button });
  };

export async function finger(page: Page): Promise<Hand> {
  const session = await page.context().newCDPSession(page);
  return async (...path) => {
    for (const [index, point] of (await onScreen(page, path)).entries())
      await session.send("Input.dispatchTouchEvent", {
        type: index ? "touchMove" : "touchStart",
        touchPoints: [point],
      });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
}

/** Counted from 1, as cells are named. */
export const at = (row: number, column: number): Point => ({ row: row - 1, column: column - 1 });

function borderEnds(size: Size, edge: number): Point[] {
  const { row, column } = pointOf(size, edgeStart(edge));
  const corner = { row: row + 0.5, column: column + 0.5 };
  return [edge % 2 ? { ...corner, column: column - 0.5 } : { ...corner, row: row - 0.5 }, corner];
}

/** Enters a solution as a person would: without the givens, and without marking what stays empty. */
export async function enterSolution(page: Page, hand: Hand, genre: Genre, puzzle: Puzzle, solution: unknown) {
  const kind = genre.definition.solution;
  const { cells, joins } = kind.toMarks(solution, puzzle);
  const givens = genre.definition.givens?.(puzzle) ?? [];
  const point = (cell: number) => pointOf(puzzle, cell);
  if (kind.gesture === "bridges") {
    for (const { from, to, isDouble } of kind.draw({ cells, joins }, puzzle)) {
      await hand(from, to);
      if (isDouble) await hand(from, to);
    }
    return;
  }
  if (kind.input === "borders") {
    for (const edge of cellsWhere(joins, (joined) => joined === false)) await hand(...borderEnds(puzzle, edge));
    // A loop along the grid lines may run along the frame too. At a corner, one stroke draws both of the cell's sides.
    for (const cell of kind.gesture === "sides" ? cellsWhere(cells, (mark) => mark === "#") : []) {
      const alone = { cells: cells.map((mark, other) => (other === cell ? mark : null)), joins: joins.map(() => null) };
      const [{ from, to }] = kind.draw(alone, puzzle);
      await hand(from, to);
    }
    return;
  }
  for (const edge of cellsWhere(joins, (joined) => joined === true))
    await hand(point(edgeStart(edge)), point(edgeEnd(puzzle, edge)));

  const keypad = page.getByRole("group", { name: "Keypad" });
  const hasKeypad = (await keypad.count()) > 0;
  for (const [cell, mark] of cells.entries()) {
    if (mark === "." || (kind.input === "loop" && mark === "o") || (givens[cell] ?? null) !== null) continue;
    const start = point(cell);
    if (kind.input === "placements" && mark > 1) {
      await hand(start, { row: start.row + mark - 1, column: start.column + mark - 1 });
    } else if (hasKeypad) {
      await hand(start);
      await keypad.getByRole("button", { name: `${mark}`, exact: true }).click();
    } else {
      for (let taps = 0; taps <= kind.palette(puzzle).indexOf(mark); taps++) await hand(start);
    }
  }
}
