import { type Cell, makeGrid, type Size } from "./cells.js";
import { neighbours } from "./neighbourhoods.js";

const always = (): boolean => true;

/**
 * The connected groups among the cells that are `included`, where adjacent cells connect if they are `joined`.
 * Groups come in reading order, and each starts with its first cell.
 */
export function connectedGroups(
  size: Size,
  included: (cell: Cell) => boolean,
  joined: (one: Cell, other: Cell) => boolean = always,
): Cell[][] {
  const adjacent = neighbours(size);
  const waiting = makeGrid(size, included);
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
