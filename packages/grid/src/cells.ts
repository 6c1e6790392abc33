import { type Board, WiredBoard } from "./board.js";

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

/** A cell's place in reading order: 0 is the top left, and 1 is to its right. */
export type Cell = number;

/** One value for each cell, in reading order. */
export type Grid<T> = readonly T[];

/** Counted from 0. It may lie outside the grid, or between cells. */
export interface Point {
  readonly row: number;
  readonly column: number;
}

export const cellCount = (board: Board): number => board.rows * board.columns;
export const rowOf = (size: Size, cell: Cell): number => Math.floor(cell / size.columns);
export const columnOf = (size: Size, cell: Cell): number => cell % size.columns;
export const pointOf = (size: Size, cell: Cell): Point => ({ row: rowOf(size, cell), column: columnOf(size, cell) });

/** The cell at a row and column, if that is inside the grid. */
export function cellAt(size: Size, row: number, column: number): Cell | undefined {
  const inside = row >= 0 && row < size.rows && column >= 0 && column < size.columns;
  return inside ? row * size.columns + column : undefined;
}

/** The name that people use, counted from 1: `r2c5`. */
export const cellName = (board: Board, cell: Cell): string =>
  (board instanceof WiredBoard && board.wiring.nameOf?.(cell)) ||
  `r${rowOf(board, cell) + 1}c${columnOf(board, cell) + 1}`;

/** `[make(0), …, make(length - 1)]`, several times quicker than `Array.from`. */
export function times<T>(length: number, make: (index: number) => T): T[] {
  const values: T[] = [];
  for (let index = 0; index < length; index++) values.push(make(index));
  return values;
}

export const makeGrid = <T>(board: Board, valueAt: (cell: Cell) => T): T[] => times(cellCount(board), valueAt);

/** The cells whose value passes a test. */
export function cellsWhere<T>(grid: Grid<T>, test: (value: T, cell: Cell) => boolean): Cell[] {
  const found: Cell[] = [];
  for (let cell = 0; cell < grid.length; cell++) if (test(grid[cell], cell)) found.push(cell);
  return found;
}

/** The cells in which two grids hold different values. */
export const differingCells = <T>(one: Grid<T>, other: Grid<T>): Cell[] =>
  cellsWhere(one, (value, cell) => value !== other[cell]);

/** The number of steps from one cell to another, along rows and columns. */
export const distance = (size: Size, one: Cell, other: Cell): number =>
  Math.abs(rowOf(size, one) - rowOf(size, other)) + Math.abs(columnOf(size, one) - columnOf(size, other));

/** The middle of the smallest rectangle around some cells. A half lies on a grid line. */
export function centreOf(size: Size, cells: readonly Cell[]): Point {
  const middle = (placeOf: typeof rowOf): number => {
    const places = cells.map((cell) => placeOf(size, cell));
    return (Math.min(...places) + Math.max(...places)) / 2;
  };
  return { row: middle(rowOf), column: middle(columnOf) };
}
