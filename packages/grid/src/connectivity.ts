import type { Board } from "./board.js";
import { type Cell, cellsWhere, makeGrid } from "./cells.js";
import { CutWalk } from "./cut-walk.js";
import { neighbours } from "./neighbourhoods.js";

const always = (): boolean => true;

/**
 * The connected groups among the cells that are `included`, where adjacent cells connect if they are `joined`.
 * Groups come in reading order, and each starts with its first cell.
 */
export function connectedGroups(
  board: Board,
  included: (cell: Cell) => boolean,
  joined: (one: Cell, other: Cell) => boolean = always,
): Cell[][] {
  const adjacent = neighbours(board);
  const waiting = makeGrid(board, included);
  const groups: Cell[][] = [];
  for (let start = 0; start < waiting.length; start++) {
    if (!waiting[start]) continue;
    waiting[start] = false;
    const group = [start];
    for (let visited = 0; visited < group.length; visited++) {
      for (const next of adjacent[group[visited]]) {
        if (!waiting[next] || !joined(group[visited], next)) continue;
        waiting[next] = false;
        group.push(next);
      }
    }
    groups.push(group);
  }
  return groups;
}

/** For each cell, the fewest steps to it from one of the `sources` over cells that are `open`; `Infinity` if no way. */
export function distancesFrom(
  board: Board,
  sources: readonly Cell[],
  open: (cell: Cell) => boolean = always,
): number[] {
  const adjacent = neighbours(board);
  const distances = makeGrid(board, () => Infinity);
  const reached = [...sources];
  for (const cell of sources) distances[cell] = 0;
  for (const cell of reached) {
    for (const next of adjacent[cell]) {
      if (distances[next] < Infinity || !open(next)) continue;
      distances[next] = distances[cell] + 1;
      reached.push(next);
    }
  }
  return distances;
}

/** The cells within `steps` of the `sources`, over cells that are `open`, in reading order. */
export const reachFrom = (
  board: Board,
  sources: readonly Cell[],
  open: (cell: Cell) => boolean = always,
  steps = Infinity,
): Cell[] => cellsWhere(distancesFrom(board, sources, open), (distance) => distance <= steps && distance < Infinity);

/** The cells, of those that are `open`, without which some of the `wanted` cells could not reach the first of them. */
export function cutCells(board: Board, wanted: readonly Cell[], open: (cell: Cell) => boolean = always): Cell[] {
  const walk = new CutWalk(neighbours(board));
  makeGrid(board, open).forEach((isOpen, cell) => void (isOpen ? walk.open(cell, false) : walk.close(cell)));
  for (const cell of wanted) walk.open(cell, true);
  const cuts = new Set<Cell>();
  if (wanted.length > 0) walk.from(wanted[0], { cut: (cell) => cuts.add(cell).size > 0 });
  return [...cuts].sort((one, other) => one - other);
}
