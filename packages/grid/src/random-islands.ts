import { type Cell, cellCount, makeGrid, type Size } from "./cells.js";
import { connectedGroups } from "./connectivity.js";
import { blocks, neighbours } from "./neighbourhoods.js";
import type { Random } from "./random.js";

/** Islands in a connected sea that fills no 2×2 block. The sea eats into each until it has about one of the `areas`. */
export function randomIslands(size: Size, areas: readonly number[], random: Random, checkTime: () => void): Cell[][] {
  const adjacent = neighbours(size);
  const start = random.below(cellCount(size));
  const isSea = makeGrid(size, (cell) => cell === start);
  const blocksAt = makeGrid<(readonly Cell[])[]>(size, () => []);
  for (const block of blocks(size)) for (const cell of block) blocksAt[cell].push(block);
  const canSink = (cell: Cell): boolean =>
    adjacent[cell].some((next) => isSea[next]) &&
    !blocksAt[cell].some((block) => block.every((other) => other === cell || isSea[other]));

  const waiting = connectedGroups(size, (cell) => !isSea[cell]).map((cells) => ({ cells, area: random.pick(areas) }));
  const islands: Cell[][] = [];
  for (const { cells, area } of waiting) {
    checkTime();
    const island = new Set(cells);
    const partsWithout = (sunk: Cell): Cell[][] => connectedGroups(size, (cell) => cell !== sunk && island.has(cell));
    const coast = cells.length > area ? random.shuffled(cells.filter(canSink)) : [];
    // Left to chance, most islands would be crumbs.
    const least = random.pick(areas);
    const sunk =
      coast.find((cell) => partsWithout(cell).every((part) => part.length >= least)) ??
      (cells.length > Math.max(...areas) ? coast[0] : undefined);
    if (sunk === undefined) {
      islands.push(cells);
      continue;
    }
    isSea[sunk] = true;
    const parts = partsWithout(sunk);
    for (const part of parts) waiting.push({ cells: part, area: parts.length > 1 ? random.pick(areas) : area });
  }
  return islands;
}
