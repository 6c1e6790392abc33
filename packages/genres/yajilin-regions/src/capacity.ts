import { type Cell, neighbours, type Size } from "@gp/grid";

/**
 * A bound on the shaded cells in a region. Each has the loop on all its sides, and a cell of the loop has only the
 * sides to spare that it does not leave by.
 */
export function mostShaded(size: Size, region: readonly Cell[]): number {
  const adjacent = neighbours(size);
  const members = new Set(region);
  const spareSides = (cell: Cell): number =>
    Math.max(0, Math.min(adjacent[cell].length - 2, adjacent[cell].filter((other) => members.has(other)).length));
  let spare = 0;
  for (const cell of new Set(region.flatMap((member) => [member, ...adjacent[member]]))) spare += spareSides(cell);
  const costs = region.map((cell) => adjacent[cell].length + spareSides(cell)).sort((one, other) => one - other);
  let most = 0;
  while (most < costs.length && costs[most] <= spare) spare -= costs[most++];
  return most;
}
