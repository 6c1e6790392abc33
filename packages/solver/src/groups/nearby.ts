import { type Board, type Cell, neighbours } from "@gp/grid";

/** The cells within so many steps of one, nearest first. Unlike `reachFrom`, it costs nothing for the rest of the board. */
export function cellsNear(board: Board, cell: Cell, steps: number, isOpen?: (cell: Cell) => boolean): Cell[] {
  const adjacent = neighbours(board);
  const distances = new Map([[cell, 0]]);
  for (const [each, distance] of distances) {
    if (distance >= steps) break;
    for (const next of adjacent[each])
      if (!distances.has(next) && (isOpen?.(next) ?? true)) distances.set(next, distance + 1);
  }
  return [...distances.keys()];
}
