import { MAX_SIDE, PuzzleError } from "@gp/genre/rules";
import type { Point, Size } from "@gp/grid";
import type { OpenedDocument } from "./document.js";
import { damaged } from "./envelope.js";
import { pointWithId, shifted } from "./lattice.js";
import type { Painting } from "./paint.js";

export type Board = Painting & Partial<OpenedDocument>;

/** A board as the solver sees it: turned, mirrored, and counted from the top left cell of its grid. */
export interface View extends Size {
  locate(id: number): Point;
  /** Where a direction points on the screen. */
  orient(direction: Point): Point;
}

/** The grid is the least rectangle around the cells. With `fillsMargins`, it also reaches out to the margins. */
export function viewOf(board: Board, fillsMargins: boolean): View {
  function orient(point: Point): Point {
    let { row, column } = point;
    for (let turn = 0; turn < (board.quarterTurns ?? 0); turn++) [row, column] = [column, -row];
    return { row: board.mirrorsRows ? -row : row, column: board.mirrorsColumns ? -column : column };
  }
  function onScreen(id: number): Point {
    const point = pointWithId(board, id);
    if (!point) throw damaged("a place in it");
    return orient(point);
  }
  const [above = 0, below = 0, left = 0, right = 0] = board.margins;
  const corners = [
    { row: above, column: left },
    { row: board.rows - 1 - below, column: board.columns - 1 - right },
  ];
  const points = [...board.cells.map(onScreen), ...(fillsMargins ? corners.map(orient) : [])];
  if (points.length === 0 || points.some(({ row, column }) => row % 1 || column % 1)) throw damaged("its grid");
  function span(axis: keyof Point): [first: number, length: number] {
    const first = points.reduce((least, point) => Math.min(least, point[axis]), Infinity);
    const length = points.reduce((most, point) => Math.max(most, point[axis] - first + 1), 0);
    if (length > MAX_SIDE) throw new PuzzleError(`too many ${axis}s: the limit is ${MAX_SIDE}`);
    return [first, length];
  }
  const [[top, rows], [start, columns]] = [span("row"), span("column")];
  return { rows, columns, orient, locate: (id) => shifted(onScreen(id), -top, -start) };
}
