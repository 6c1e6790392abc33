import { type Cell, type Point, pointOf, type Size } from "./cells.js";
import { SYMMETRIES, type Symmetry } from "./symmetries.js";

/** A shape pushed against the top left, its points in reading order. It need not be connected. */
export type Polyomino = readonly Point[];

export function polyomino(points: readonly Point[]): Polyomino {
  const top = points.reduce((least, { row }) => Math.min(least, row), Infinity);
  const left = points.reduce((least, { column }) => Math.min(least, column), Infinity);
  return points
    .map(({ row, column }) => ({ row: row - top, column: column - left }))
    .sort((one, other) => one.row - other.row || one.column - other.column);
}

/** The shape that some cells of a grid make. */
export const shapeOf = (size: Size, cells: readonly Cell[]): Polyomino =>
  polyomino(cells.map((cell) => pointOf(size, cell)));

/** Reads a shape drawn by rows, such as `##/#.`. */
export const shapeFromText = (drawing: string): Polyomino =>
  polyomino(
    drawing
      .split("/")
      .flatMap((text, row) => [...text].flatMap((sign, column) => (sign === "#" ? { row, column } : []))),
  );

/** Draws a shape by rows. Two shapes are equal exactly when their drawings are. */
export function shapeToText(shape: Polyomino): string {
  const { rows, columns } = boundsOf(shape);
  const signs = new Array<string>(rows * (columns + 1)).fill(".");
  for (let row = 0; row < rows; row++) signs[row * (columns + 1) + columns] = "/";
  for (const { row, column } of shape) signs[row * (columns + 1) + column] = "#";
  return signs.join("").slice(0, -1);
}

export const boundsOf = (shape: Polyomino): Size => ({
  rows: shape.reduce((most, { row }) => Math.max(most, row + 1), 0),
  columns: shape.reduce((most, { column }) => Math.max(most, column + 1), 0),
});

export function transformShape(shape: Polyomino, { flipsRows, flipsColumns, transposes }: Symmetry): Polyomino {
  const flipped = shape.map(({ row, column }) => ({
    row: flipsRows ? -row : row,
    column: flipsColumns ? -column : column,
  }));
  return polyomino(transposes ? flipped.map(({ row, column }) => ({ row: column, column: row })) : flipped);
}

/** The distinct shapes that turning gives, and mirroring too unless `mirror` is false. */
export function orientations(shape: Polyomino, { mirror = true } = {}): Polyomino[] {
  const turned = SYMMETRIES.slice(0, mirror ? 8 : 4).map((symmetry) => transformShape(shape, symmetry));
  return [...new Map(turned.map((each) => [shapeToText(each), each])).values()];
}

/** A name that congruent shapes share, and no others. */
export const congruenceClass = (shape: Polyomino, options: { mirror?: boolean } = {}): string =>
  orientations(shape, options).map(shapeToText).sort()[0];

export const areCongruent = (one: Polyomino, other: Polyomino, options: { mirror?: boolean } = {}): boolean =>
  one.length === other.length && congruenceClass(one, options) === congruenceClass(other, options);

/** Every way to shift a shape into a grid, without turning it, so that it covers only cells that `fit`. */
export function placementsOf(size: Size, shape: Polyomino, fits: (cell: Cell) => boolean = () => true): Cell[][] {
  const bounds = boundsOf(shape);
  const offsets = shape.map(({ row, column }) => row * size.columns + column);
  const found: Cell[][] = [];
  for (let row = 0; row + bounds.rows <= size.rows; row++) {
    for (let column = 0; column + bounds.columns <= size.columns; column++) {
      const corner = row * size.columns + column;
      let fitting = 0;
      while (fitting < offsets.length && fits(corner + offsets[fitting])) fitting++;
      if (fitting === offsets.length) found.push(offsets.map((offset) => corner + offset));
    }
  }
  return found;
}
