import { boundsOf, orientations, type Point, type Polyomino, type Size } from "@gp/grid";
import { type Ship, shapeOfShip } from "./ships.js";

/** A ship turned one way. */
export interface Hull extends Size {
  readonly shape: Polyomino;
  /** The places that touch it, from its top left. */
  readonly shore: readonly Point[];
}

function shoreOf(shape: Polyomino): Point[] {
  const shore = new Map<string, Point>();
  for (const piece of shape) {
    for (let row = piece.row - 1; row <= piece.row + 1; row++) {
      for (let column = piece.column - 1; column <= piece.column + 1; column++)
        shore.set(`${row} ${column}`, { row, column });
    }
  }
  for (const { row, column } of shape) shore.delete(`${row} ${column}`);
  return [...shore.values()];
}

export const hullsOf = (ship: Ship, mirror: boolean): Hull[] =>
  orientations(shapeOfShip(ship), { mirror }).map((shape) => ({ ...boundsOf(shape), shape, shore: shoreOf(shape) }));

const transposed = (points: readonly Point[]): Point[] =>
  points.map(({ row, column }) => ({ row: column, column: row }));

/** The hulls of a straight ship, without the part of the shore that lies diagonally to one of its pieces. */
export function straightHulls(length: number): Hull[] {
  const shape = shapeOfShip(length);
  const ends = [
    { row: 0, column: -1 },
    { row: 0, column: length },
  ];
  if (length === 1) return [{ rows: 1, columns: 1, shape, shore: [...ends, ...transposed(ends)] }];
  return [
    { rows: 1, columns: length, shape, shore: ends },
    { rows: length, columns: 1, shape: transposed(shape), shore: transposed(ends) },
  ];
}
