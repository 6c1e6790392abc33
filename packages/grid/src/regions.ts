import { type Cell, type Grid, makeGrid, type Size } from "./cells.js";
import { connectedGroups } from "./connectivity.js";
import { type Edge, edgeEnd, edgeStart, edges } from "./edges.js";

/** Each cell's region, numbered from 0 in reading order; `null` for a cell in none. */
export type Regions = Grid<number | null>;

/** Numbers the connected groups of equal labels, so that two labellings that cut the grid alike come out equal. */
export function regionsFromLabels<Label>(size: Size, labels: Grid<Label | null>): Regions {
  const labelled = (cell: Cell): boolean => labels[cell] !== null;
  return regionsFromGroups(
    size,
    connectedGroups(size, labelled, (one, other) => labels[one] === labels[other]),
  );
}

/** Gives each cell the index of the group that lists it. */
export function regionsFromGroups(size: Size, groups: readonly (readonly Cell[])[]): Regions {
  const regions = makeGrid<number | null>(size, () => null);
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
export const borderEdges = (size: Size, regions: Regions): Edge[] =>
  edges(size).filter((edge) => regions[edgeStart(edge)] !== regions[edgeEnd(size, edge)]);

/** For each region, the regions that it borders, each with the edges between the two. */
export function regionGraph(size: Size, regions: Regions): Map<number, Edge[]>[] {
  const graph = regionCells(regions).map(() => new Map<number, Edge[]>());
  for (const edge of borderEdges(size, regions)) {
    const one = regions[edgeStart(edge)];
    const other = regions[edgeEnd(size, edge)];
    if (one === null || other === null) continue;
    const shared = graph[one].get(other) ?? [];
    shared.push(edge);
    graph[one].set(other, shared);
    graph[other].set(one, shared);
  }
  return graph;
}
