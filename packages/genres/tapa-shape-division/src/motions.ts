import {
  blocks,
  type Cell,
  cellAt,
  cellCount,
  cells,
  columnOf,
  connectedGroups,
  type Grid,
  makeGrid,
  perSize,
  regionsFromGroups,
  rowOf,
  type Size,
  SYMMETRIES,
  transformCell,
  transformSize,
} from "@gp/grid";

/** A turn or reflection with a shift, which carries the shaded cells onto the others. */
export interface Motion {
  /** Where each cell lands, if that is on the board. */
  readonly images: Grid<Cell | undefined>;
  /** Whether a cell is shaded, where the motion alone decides that. */
  readonly settled: Grid<boolean | undefined>;
}

type Move = (cell: Cell) => Cell | undefined;

/** Every motion that can halve the board, but for those that allow just the same shadings as another. */
export const halvingMotions: (size: Size) => readonly Motion[] = perSize((size) => {
  const found = new Map<string, Motion>();
  for (const symmetry of SYMMETRIES) {
    const turned = transformSize(size, symmetry);
    for (let down = 1 - turned.rows; down < size.rows; down++) {
      for (let across = 1 - turned.columns; across < size.columns; across++) {
        const move: Move = (cell) => {
          const image = transformCell(size, cell, symmetry);
          return cellAt(size, rowOf(turned, image) + down, columnOf(turned, image) + across);
        };
        const isEntry = (cell: Cell): boolean =>
          cellAt(turned, rowOf(size, cell) - down, columnOf(size, cell) - across) === undefined;
        const motion = halving(size, move, isEntry);
        if (motion) found.set(motion.images.map((image, cell) => motion.settled[cell] ?? image).join(), motion);
      }
    }
  }
  return [...found.values()];
});

/**
 * Moved again and again, a cell passes shaded and unshaded cells in turn. An entry, on which no cell lands, is shaded,
 * and the last cell before the edge is not. So each such trail is of even length, and no cell stays where it is.
 */
function halving(size: Size, move: Move, isEntry: (cell: Cell) => boolean): Motion | undefined {
  const trailFrom = (entry: Cell): Cell[] => {
    const trail: Cell[] = [];
    for (let cell: Cell | undefined = entry; cell !== undefined; cell = move(cell)) trail.push(cell);
    return trail;
  };
  const fits = (cell: Cell): boolean => (isEntry(cell) ? trailFrom(cell).length % 2 === 0 : move(cell) !== cell);
  // Nearly every motion fails in a corner, so those are tried first.
  const last = cellCount(size) - 1;
  if (![0, last, size.columns - 1, last - size.columns + 1].every(fits) || !cells(size).every(fits)) return undefined;
  const settled = makeGrid<boolean | undefined>(size, () => undefined);
  for (const entry of cells(size).filter(isEntry)) {
    for (const [steps, cell] of trailFrom(entry).entries()) settled[cell] = steps % 2 === 0;
  }
  return { images: makeGrid(size, move), settled };
}

/**
 * Whether connected halves with no 2×2 square can only be a half turn apart. A motion draws some of the line between
 * them by itself, and on all but the narrowest boards that is enough to see the others fail.
 */
export function leavesHalfTurnOnly(size: Size): boolean {
  const last = cellCount(size) - 1;
  const mayFit = ({ images, settled }: Motion): boolean => {
    const isCut = (one: Cell, other: Cell): boolean =>
      images[one] === other ||
      images[other] === one ||
      (settled[one] !== undefined && settled[other] === !settled[one]);
    const parts = connectedGroups(
      size,
      () => true,
      (one, other) => !isCut(one, other),
    );
    if (parts.length === 1)
      return !blocks(size).some(([a, b, c, d]) => isCut(a, b) && isCut(b, d) && isCut(d, c) && isCut(c, a));
    const partOf = regionsFromGroups(size, parts);
    return (
      parts.length === 2 && !blocks(size).some((block) => block.every((cell) => partOf[cell] === partOf[block[0]]))
    );
  };
  const left = halvingMotions(size).filter(mayFit);
  return left.length === 1 && left[0].images.every((image, cell) => image === last - cell);
}
