import { type Cell, cellAt, type Edge, edgeBetween, type Point, type Size } from "@gp/grid";

/** Where a pointer has been since it went down. Whole rows and columns are the centres of cells. */
export interface Stroke {
  readonly path: readonly Point[];
  /** With the right button. */
  readonly isSecondary: boolean;
}

/** How far a finger may slip in a tap, in cells. */
const SLIP = 0.3;

export const distance = (one: Point, other: Point): number =>
  Math.hypot(one.row - other.row, one.column - other.column);

export const isTap = ({ path }: Stroke): boolean => path.every((point) => distance(point, path[0]) < SLIP);

export const cellUnder = (size: Size, { row, column }: Point): Cell | undefined =>
  cellAt(size, Math.round(row), Math.round(column));

/** The whole points that a path passes, each next to the one before, however fast the pointer moved. */
function walk(path: readonly Point[]): Point[] {
  let [row, column] = [Math.round(path[0].row), Math.round(path[0].column)];
  const steps = [{ row, column }];
  for (const point of path) {
    // A little past halfway, so that a hand that wavers on a line does not step to and fro.
    while (Math.max(Math.abs(point.row - row), Math.abs(point.column - column)) > 0.6) {
      if (Math.abs(point.row - row) > Math.abs(point.column - column)) row += Math.sign(point.row - row);
      else column += Math.sign(point.column - column);
      steps.push({ row, column });
    }
  }
  return steps;
}

export const cellsPassed = (size: Size, { path }: Stroke): Cell[] => [
  ...new Set(walk(path).flatMap((point) => cellUnder(size, point) ?? [])),
];

function edgeAcross(size: Size, one: Point, other: Point): Edge | undefined {
  const [first, second] = [cellUnder(size, one), cellUnder(size, other)];
  return first === undefined || second === undefined ? undefined : edgeBetween(size, first, second);
}

/** The edges that a stroke runs along, from centre to centre. */
export function linksPassed(size: Size, { path }: Stroke): Edge[] {
  const steps = walk(path);
  return steps.slice(1).flatMap((point, index) => edgeAcross(size, steps[index], point) ?? []);
}

/** The side of a cell, as the two places that it lies between. One may be outside the grid. */
export type Side = readonly [Point, Point];

/** The sides that a stroke runs along, from corner to corner. */
export function sidesPassed({ path }: Stroke): Side[] {
  // A corner goes by the cell to its lower right.
  const corners = walk(path.map(({ row, column }) => ({ row: row + 0.5, column: column + 0.5 })));
  return corners.slice(1).map((corner, index) => {
    const [row, column] = [Math.min(corner.row, corners[index].row), Math.min(corner.column, corners[index].column)];
    return [
      corner.row === corners[index].row ? { row: row - 1, column } : { row, column: column - 1 },
      { row, column },
    ];
  });
}

/** The edges that a stroke cuts. */
export const bordersPassed = (size: Size, stroke: Stroke): Edge[] =>
  sidesPassed(stroke).flatMap((side) => edgeAcross(size, ...side) ?? []);

/** How far a point is from the nearest grid line: 0.5 in the centre of a cell. */
export const depthInCell = ({ row, column }: Point): number =>
  0.5 - Math.max(Math.abs(row - Math.round(row)), Math.abs(column - Math.round(column)));

export function nearestSide(point: Point): Side {
  const [row, column] = [Math.round(point.row), Math.round(point.column)];
  const beyond =
    Math.abs(point.row - row) > Math.abs(point.column - column)
      ? { row: point.row > row ? row + 1 : row - 1, column }
      : { row, column: point.column > column ? column + 1 : column - 1 };
  return [{ row, column }, beyond];
}

export const nearestEdge = (size: Size, point: Point): Edge | undefined => edgeAcross(size, ...nearestSide(point));
