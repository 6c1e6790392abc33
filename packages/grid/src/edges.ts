import { type Board, WiredBoard } from "./board.js";
import { type Cell, cellCount, type Grid, makeGrid, type Size, times } from "./cells.js";
import { aroundCell, type Direction, step } from "./directions.js";
import { perSize } from "./per-size.js";

/**
 * Two adjacent cells: a loop may run along it, and a border may cut it.
 * On the square grid, a cell owns edge `2 * cell`, to its right, and `2 * cell + 1`, below it.
 */
export type Edge = number;

/** The length of an array indexed by edge. The slots that would lead off the board are unused. */
export const edgeSlots = (board: Board): number =>
  board instanceof WiredBoard ? board.wiring.ends.length : 2 * cellCount(board);

/** The edge between two adjacent cells. */
export function edgeBetween(board: Board, one: Cell, other: Cell): Edge {
  if (board instanceof WiredBoard) return board.edgesAround[one][board.neighbours[one].indexOf(other)];
  return 2 * Math.min(one, other) + (Math.abs(one - other) === board.columns ? 1 : 0);
}

/** The edge that leaves a cell in one direction, unless it would leave the board. */
export function edgeFrom(board: Board, cell: Cell, direction: Direction): Edge | undefined {
  const other = step(board, cell, direction);
  return other === undefined ? undefined : edgeBetween(board, cell, other);
}

/** The left or upper end of an edge, on a board that has the four directions. */
export const edgeStart = (edge: Edge): Cell => edge >> 1;

/** The right or lower end of an edge, on a board that has the four directions. */
export const edgeEnd = (size: Size, edge: Edge): Cell =>
  size instanceof WiredBoard ? edgeEnds(size, edge)[1] : (edge >> 1) + (edge & 1 ? size.columns : 1);

/** Whether an edge joins a cell to the one below it, on a board that has the four directions. */
export const runsDown = (edge: Edge): boolean => (edge & 1) === 1;

const NO_ENDS = [-1, -1] as const;

/** The two cells of an edge. */
export const edgeEnds = (board: Board, edge: Edge): readonly [Cell, Cell] =>
  board instanceof WiredBoard ? (board.wiring.ends[edge] ?? NO_ENDS) : [edgeStart(edge), edgeEnd(board, edge)];

export const edges: (board: Board) => readonly Edge[] = /* @__PURE__ */ perSize((board) =>
  times(edgeSlots(board), (edge) => edge).filter((edge) =>
    board instanceof WiredBoard
      ? board.wiring.ends[edge]
      : step(board, edgeStart(edge), runsDown(edge) ? "down" : "right") !== undefined,
  ),
);

/** For each cell, its edges, in the same order as its `neighbours`. */
export const edgesAround: (board: Board) => Grid<readonly Edge[]> = /* @__PURE__ */ perSize((board) =>
  board instanceof WiredBoard
    ? board.edgesAround
    : makeGrid(board, (cell) => aroundCell((direction) => edgeFrom(board, cell, direction))),
);
