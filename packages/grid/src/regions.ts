import type { Board } from "./board.js";
import { type Cell, type Grid, makeGrid } from "./cells.js";
import { connectedGroups } from "./connectivity.js";
import { type Edge, edgeEnds, edges } from "./edges.js";

/** Each cell's region, numbered from 0 in reading order; `null` for a cell in none. */
export type Regions = Grid<number | null>;

/** Numbers the connected groups of equal labels, so that two labellings that cut the grid alike come out equal. */
export function regionsFromLabels<Label>(board: Board, labels: Grid<Label | null>): Regions {
  const labelled = (cell: Cell): boolean => labels[cell] !== null;
  return regionsFromGroups(
    board,
    connectedGroups(board, labelled, (one, other) => labels[one] === labels[other]),
  );
}

/** Gives each cell the index of the group that lists it. */
export function regionsFromGroups(board: Board, groups: readonly (readonly Cell[])[]): Regions {
  const regions = makeGrid<number | null>(board, () => null);
  groups.forEach((group, region) => {
    for (const cell of group) regions[cell] = region;
  });
  return regions;
}

/** The cells of each region, in reading order. */
export function regionCells(regions: Regions): Cell[][] {
  const groups: Cell[][] = [];
  regions.forEach((region, cell) => {
    if (region === null) return;
    while (groups.length <= region) groups.push([]);
    groups[region].push(cell);
  });
  return groups;
}

/** The edges whose two cells lie in different regions, or of which one lies in none. */
export const borderEdges = (board: Board, regions: Regions): Edge[] =>
  edges(board).filter((edge) => {
    const ends = edgeEnds(board, edge);
    return regions[ends[0]] !== regions[ends[1]];
  });

/** For each region, the regions that it borders, each with the edges between the two. */
export function regionGraph(board: Board, regions: Regions): Map<number, Edge[]>[] {
  const graph = regionCells(regions).map(() => new Map<number, Edge[]>());
  for (const edge of borderEdges(board, regions)) {
    const ends = edgeEnds(board, edge);
    const one = regions[ends[0]];
    const other = regions[ends[1]];
    if (one === null || other === null) continue;
    const shared = graph[one].get(other) ?? [];
    shared.push(edge);
    graph[one].set(other, shared);
    graph[other].set(one, shared);
  }
  return graph;
}
