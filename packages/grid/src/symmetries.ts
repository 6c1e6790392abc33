import { type Cell, columnOf, type Grid, rowOf, type Size } from "./cells.js";

/** A way to turn or mirror a grid: first the flips, then the transposition. */
export interface Symmetry {
  readonly name: string;
  readonly flipsRows: boolean;
  readonly flipsColumns: boolean;
  readonly transposes: boolean;
}

/** The four turns, the identity first, and then the four reflections. */
export const SYMMETRIES: readonly Symmetry[] = [
  { name: "identity", flipsRows: false, flipsColumns: false, transposes: false },
  { name: "quarter turn", flipsRows: true, flipsColumns: false, transposes: true },
  { name: "half turn", flipsRows: true, flipsColumns: true, transposes: false },
  { name: "three-quarter turn", flipsRows: false, flipsColumns: true, transposes: true },
  { name: "left-right mirror", flipsRows: false, flipsColumns: true, transposes: false },
  { name: "top-bottom mirror", flipsRows: true, flipsColumns: false, transposes: false },
  { name: "transposition", flipsRows: false, flipsColumns: false, transposes: true },
  { name: "anti-transposition", flipsRows: true, flipsColumns: true, transposes: true },
];

export const transformSize = ({ rows, columns }: Size, symmetry: Symmetry): Size =>
  symmetry.transposes ? { rows: columns, columns: rows } : { rows, columns };

/** Where a cell lands in the transformed grid. */
export function transformCell(size: Size, cell: Cell, symmetry: Symmetry): Cell {
  const row = symmetry.flipsRows ? size.rows - 1 - rowOf(size, cell) : rowOf(size, cell);
  const column = symmetry.flipsColumns ? size.columns - 1 - columnOf(size, cell) : columnOf(size, cell);
  return symmetry.transposes ? column * size.rows + row : row * size.columns + column;
}

export function transformGrid<T>(size: Size, grid: Grid<T>, symmetry: Symmetry): T[] {
  const moved = [...grid];
  grid.forEach((value, cell) => {
    moved[transformCell(size, cell, symmetry)] = value;
  });
  return moved;
}
