import type { Cell, Grid, Size } from "./cells.js";
import type { Direction } from "./directions.js";
import type { Edge } from "./edges.js";

/**
 * Cells, adjacency and edges. A plain `Size` is the square grid; `torus`, `corners`, `hexagonal` and `graphBoard` make
 * others. A function that takes a `Board` works on them all, and one that takes a `Size` is for the square grid.
 */
export type Board = Size;

/** What sets a board apart from the square grid. */
export interface Wiring {
  /** By edge. A slot that is no edge is `undefined`. */
  readonly ends: readonly (readonly [Cell, Cell] | undefined)[];
  /** Absent where the board does not have the four directions. */
  step?(cell: Cell, direction: Direction): Cell | undefined;
  nameOf?(cell: Cell): string;
}

/** Any board but the square grid, which needs no tables of its own. */
export class WiredBoard implements Board {
  readonly neighbours: Grid<Cell[]>;
  readonly edgesAround: Grid<Edge[]>;

  constructor(
    readonly rows: number,
    readonly columns: number,
    readonly wiring: Wiring,
  ) {
    const lists = (): number[][] => Array.from({ length: rows * columns }, () => []);
    this.neighbours = lists();
    this.edgesAround = lists();
    wiring.ends.forEach((pair, edge) => {
      pair?.forEach((cell, end) => {
        this.neighbours[cell].push(pair[1 - end]);
        this.edgesAround[cell].push(edge);
      });
    });
  }
}

export const isSquareGrid = (board: Board): boolean => !(board instanceof WiredBoard);
