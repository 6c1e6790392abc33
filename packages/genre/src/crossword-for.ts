import {
  type Cell,
  cellName,
  cells,
  columnOf,
  type Grid,
  makeGrid,
  randomCrossword,
  rowOf,
  type Size,
  type Symmetry,
} from "@gp/grid";
import type { DraftContext, Variables } from "./genre.js";
import type { Puzzle } from "./puzzle.js";

type Crossword = Puzzle & { readonly grid: Grid<unknown> };

/** The first row and column only hold clues, so a symmetry is one of the rest. */
function imagesOf(size: Size, symmetries: readonly Symmetry[], cell: Cell): Cell[] {
  const [row, column] = [rowOf(size, cell), columnOf(size, cell)];
  if (row === 0 || column === 0) return [];
  return symmetries.map(
    ({ flipsRows, flipsColumns }) =>
      (flipsRows ? size.rows - row : row) * size.columns + (flipsColumns ? size.columns - column : column),
  );
}

/** Whether each cell is open, where the sketch says so. One that has a grid and no pattern has drawn the whole shape. */
const drawnIn = <P extends Crossword, S, V extends Variables>({
  size,
  sketch: { stated, pattern },
  wanted,
}: DraftContext<P, S, V>): Grid<boolean | undefined> =>
  makeGrid(size, (cell) => {
    const sign = pattern?.[cell] ?? (stated?.grid ? "." : "?");
    if (stated?.grid?.[cell] || sign === "#" || wanted.cells[cell] === ".") return false;
    return sign === "." || wanted.cells[cell] !== null || undefined;
  });

/** Where the sketch of a crossword is at odds with the symmetry that was asked for. */
export function asymmetryOfCrossword<P extends Crossword, S, V extends Variables>(
  context: DraftContext<P, S, V>,
): string | undefined {
  const { size, symmetries } = context;
  const drawn = drawnIn(context);
  for (const cell of cells(size).filter((each) => drawn[each])) {
    const closed = imagesOf(size, symmetries, cell).find((image) => drawn[image] === false);
    if (closed !== undefined)
      return `${cellName(size, cell)} is to be filled and ${cellName(size, closed)} is not, which breaks the symmetry`;
  }
  return undefined;
}

/** The open cells of a crossword, as `randomCrossword` gives them, where every entry of `grid` closes a cell. The sketch comes first. */
export function crosswordFor<P extends Crossword, S, V extends Variables>(
  context: DraftContext<P, S, V>,
  longest: number,
  share: number,
): Grid<boolean> | undefined {
  const { size, random, symmetries } = context;
  const images = (cell: Cell): Cell[] => imagesOf(size, symmetries, cell);
  const stated = drawnIn(context);
  const drawn = makeGrid(size, (cell) =>
    [cell, ...images(cell)].map((each) => stated[each]).find((isOpen) => isOpen !== undefined),
  );
  const chosen = drawn.includes(undefined)
    ? randomCrossword(size, longest, share, random, symmetries.length > 0 ? images : undefined)
    : [];
  return chosen && drawn.map((isOpen, cell) => isOpen ?? chosen[cell]);
}
