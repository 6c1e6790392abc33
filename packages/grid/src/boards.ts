import { type Board, WiredBoard } from "./board.js";
import { type Cell, cellAt, cellName, columnOf, pointOf, rowOf, type Size } from "./cells.js";
import { DIRECTIONS, type Direction, isVertical, step } from "./directions.js";
import { type Edge, edgeBetween, edgeEnds } from "./edges.js";
import { cells } from "./lines.js";
import { perSize } from "./per-size.js";

type Step = (cell: Cell, direction: Direction) => Cell | undefined;

/** Edges are numbered as on the square grid, so that loops are drawn with the same pieces. */
function fourWayBoard(size: Size, next: Step, nameOf?: (cell: Cell) => string): Board {
  const ends = cells(size).flatMap((cell) =>
    [next(cell, "right"), next(cell, "down")].map((other) =>
      other === undefined ? undefined : ([cell, other] as const),
    ),
  );
  return new WiredBoard(size.rows, size.columns, { ends, step: next, nameOf });
}

/** The square grid with its opposite sides joined. */
export const torus: (size: Size) => Board = /* @__PURE__ */ perSize((size) => {
  const { rows, columns } = size;
  if (Math.min(rows, columns) < 3) throw new RangeError("a torus needs three rows and three columns");
  return fourWayBoard(size, (cell, direction) => {
    const { row, column } = pointOf(size, cell);
    const shift = direction === "up" || direction === "left" ? -1 : 1;
    return isVertical(direction)
      ? cellAt(size, (row + shift + rows) % rows, column)
      : cellAt(size, row, (column + shift + columns) % columns);
  });
});

/** The board whose cells are the corners of a grid's, and whose edges are their sides: for lines along the grid. */
export const corners: (size: Size) => Board = /* @__PURE__ */ perSize((size) => {
  const lattice = { rows: size.rows + 1, columns: size.columns + 1 };
  return fourWayBoard(
    lattice,
    (corner, direction) => step(lattice, corner, direction),
    (corner) => {
      const { row, column } = pointOf(lattice, corner);
      const cell = Math.min(row, size.rows - 1) * size.columns + Math.min(column, size.columns - 1);
      const place = `${row < size.rows ? "top" : "bottom"} ${column < size.columns ? "left" : "right"}`;
      return `the ${place} corner of ${cellName(size, cell)}`;
    },
  );
});

/** The sides of a cell, clockwise from the top, as edges of the grid's `corners`. */
export function sidesOf(size: Size, cell: Cell): Edge[] {
  const topLeft = cell + rowOf(size, cell);
  const round = [topLeft, topLeft + 1, topLeft + size.columns + 2, topLeft + size.columns + 1];
  return DIRECTIONS.map((_, place) => edgeBetween(corners(size), round[place], round[(place + 1) % 4]));
}

/** The cells above and below an edge of the grid's `corners`, or left and right of it; `undefined` outside the grid. */
export function cellsBeside(size: Size, side: Edge): [Cell | undefined, Cell | undefined] {
  const [start, end] = edgeEnds(corners(size), side).map((corner) => pointOf(corners(size), corner));
  const isAcross = start.row === end.row;
  return [
    cellAt(size, start.row - (isAcross ? 1 : 0), start.column - (isAcross ? 0 : 1)),
    cellAt(size, start.row, start.column),
  ];
}

/** Hexagons in rows, of which every second one is shifted half a cell to the right. */
export const hexagonal: (size: Size) => Board = /* @__PURE__ */ perSize((size) => {
  const ends = cells(size).flatMap((cell) => {
    const row = rowOf(size, cell);
    const column = columnOf(size, cell);
    const below = column - 1 + (row % 2);
    return [cellAt(size, row, column + 1), cellAt(size, row + 1, below), cellAt(size, row + 1, below + 1)].flatMap(
      (other) => (other === undefined ? [] : [[cell, other] as const]),
    );
  });
  return new WiredBoard(size.rows, size.columns, { ends });
});

/** A board with a cell for each name, and an edge for each pair of cells, numbered in their order. */
export function graphBoard(names: readonly string[], pairs: readonly (readonly [Cell, Cell])[]): Board {
  const seen = new Set<string>();
  for (const [one, other] of pairs) {
    const pair = `${Math.min(one, other)} and ${Math.max(one, other)}`;
    if (one === other || names[one] === undefined || names[other] === undefined)
      throw new RangeError(`an edge needs two of the ${names.length} cells, and not ${pair}`);
    if (seen.size === seen.add(pair).size) throw new RangeError(`cells ${pair} have two edges`);
  }
  return new WiredBoard(1, names.length, { ends: pairs, nameOf: (cell) => names[cell] });
}
