import { type Board, WiredBoard } from "./board.js";
import { type Cell, type Grid, makeGrid } from "./cells.js";
import { aroundCell, type Direction, step } from "./directions.js";
import { cells } from "./lines.js";
import { perSize } from "./per-size.js";

/** For each cell, the cells that share an edge with it. */
export const neighbours: (board: Board) => Grid<readonly Cell[]> = /* @__PURE__ */ perSize((board) =>
  board instanceof WiredBoard
    ? board.neighbours
    : makeGrid(board, (cell) => aroundCell((direction) => step(board, cell, direction))),
);

const rings = /* @__PURE__ */ perSize((board) =>
  makeGrid(board, (cell) => {
    const from = (start: Cell | undefined, direction: Direction): Cell | undefined =>
      start === undefined ? undefined : step(board, start, direction);
    const [up, right, down, left] = [from(cell, "up"), from(cell, "right"), from(cell, "down"), from(cell, "left")];
    return [from(up, "left"), up, from(up, "right"), right, from(down, "right"), down, from(down, "left"), left];
  }),
);

/** The eight places around a cell, clockwise from its top left; `undefined` off the board. */
export const ring = (board: Board, cell: Cell): (Cell | undefined)[] => rings(board)[cell].slice();

/** For each cell, the cells that share an edge or a corner with it. */
export const touching: (board: Board) => Grid<readonly Cell[]> = /* @__PURE__ */ perSize((board) =>
  makeGrid(board, (cell) =>
    [...new Set([...ring(board, cell), ...neighbours(board)[cell]])].filter((other) => other !== undefined),
  ),
);

/** A 2×2 square: top left, top right, bottom left, bottom right. */
export type Block = readonly [Cell, Cell, Cell, Cell];

export const blocks: (board: Board) => readonly Block[] = /* @__PURE__ */ perSize((board) =>
  cells(board).flatMap((cell): Block[] => {
    const [right, corner, below] = ring(board, cell).slice(3, 6);
    return right === undefined || corner === undefined || below === undefined ? [] : [[cell, right, below, corner]];
  }),
);

/** The cells of the square grid's first and last rows and columns; of a board with no four directions, none. */
export const rim: (board: Board) => readonly Cell[] = /* @__PURE__ */ perSize((board) =>
  cells(board).filter(
    (cell) => ring(board, cell).includes(undefined) && (!(board instanceof WiredBoard) || board.wiring.step),
  ),
);
