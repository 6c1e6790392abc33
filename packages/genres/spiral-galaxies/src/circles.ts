import { letterAt } from "@gp/genre/rules";
import { type Cell, type Grid, makeGrid, type Point, type Size } from "@gp/grid";
import type { Galaxy, SpiralGalaxies } from "./parse.js";

/** The one, two or four cells that a circle touches, in reading order. */
export function cellsUnder({ columns }: Size, circle: Point): Cell[] {
  const under: Cell[] = [];
  for (let row = Math.floor(circle.row); row <= Math.ceil(circle.row); row++) {
    for (let column = Math.floor(circle.column); column <= Math.ceil(circle.column); column++) {
      under.push(row * columns + column);
    }
  }
  return under;
}

/** Where half a turn about the circle takes a cell, if that is inside the grid. */
export function across({ rows, columns }: Size, circle: Point, cell: Cell): Cell | undefined {
  const column = 2 * circle.column - (cell % columns);
  const image = (2 * (circle.row * columns + circle.column) - cell) | 0;
  return column >= 0 && column < columns && image >= 0 && image < rows * columns ? image : undefined;
}

/** The circles in reading order, each with its letter. */
export const lettered = (galaxies: readonly Galaxy[]): Required<Galaxy>[] =>
  galaxies
    .toSorted((one, other) => one.row - other.row || one.column - other.column)
    .map(({ row, column, letter }, place) => ({ row, column, letter: letter ?? letterAt(place) }));

/** Each circle's letter, in the first cell that it touches. */
export function lettersOf(puzzle: SpiralGalaxies): Grid<string | null> {
  const letters = makeGrid<string | null>(puzzle, () => null);
  for (const circle of lettered(puzzle.galaxies)) letters[cellsUnder(puzzle, circle)[0]] = circle.letter;
  return letters;
}
