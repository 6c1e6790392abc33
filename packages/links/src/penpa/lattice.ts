import { type Edge, edgeEnd, edgeStart, type Point, pointOf, type Size } from "@gp/grid";

/**
 * Penpa+ numbers the points of a board, margins included, with two more cells on every side.
 * It counts the cells' centres first, and then each of these shifts in turn.
 */
const SHIFTS: readonly Point[] = [
  { row: 0, column: 0 },
  { row: 0.5, column: 0.5 },
  { row: 0.5, column: 0 },
  { row: 0, column: 0.5 },
];
const RIM = 2;
/** After those come four corners in every cell, and then four sides. */
const SMALL_PER_CELL = 4;

const widthOf = (board: Size): number => board.columns + 2 * RIM;
const areaOf = (board: Size): number => (board.rows + 2 * RIM) * widthOf(board);

export const shifted = (point: Point, rows: number, columns: number): Point => ({
  row: point.row + rows,
  column: point.column + columns,
});

export function middleOf(size: Size, edge: Edge): Point {
  const [from, to] = [pointOf(size, edgeStart(edge)), pointOf(size, edgeEnd(size, edge))];
  return { row: (from.row + to.row) / 2, column: (from.column + to.column) / 2 };
}

/** The point must be a cell's centre, or halfway between two or four. */
export function pointId(board: Size, { row, column }: Point): number {
  const [wholeRow, wholeColumn] = [Math.floor(row), Math.floor(column)];
  const plane = SHIFTS.findIndex((shift) => shift.row === row - wholeRow && shift.column === column - wholeColumn);
  return plane * areaOf(board) + (wholeRow + RIM) * widthOf(board) + wholeColumn + RIM;
}

/** The corners of a cell that small numbers stand in, in Penpa+'s order. */
export const CORNERS = ["top left", "top right", "bottom left", "bottom right"] as const;

export type Corner = (typeof CORNERS)[number];

export const cornerId = (board: Size, cell: Point, corner: Corner): number =>
  SHIFTS.length * areaOf(board) + SMALL_PER_CELL * pointId(board, cell) + CORNERS.indexOf(corner);

export const cornerWithId = (id: number): Corner => CORNERS[id % SMALL_PER_CELL];

/** A corner or a side of a cell gives the cell's centre. */
export function pointWithId(board: Size, id: number): Point | undefined {
  const area = areaOf(board);
  const small = id - SHIFTS.length * area;
  if (!Number.isInteger(id) || id < 0 || small >= 2 * SMALL_PER_CELL * area) return undefined;
  const cell = (small < 0 ? id : Math.floor(small / SMALL_PER_CELL)) % area;
  const shift = SHIFTS[small < 0 ? Math.floor(id / area) : 0];
  return shifted(shift, Math.floor(cell / widthOf(board)) - RIM, (cell % widthOf(board)) - RIM);
}
