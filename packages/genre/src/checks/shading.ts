import { blocks, type Cell, cellName, connectedGroups, type Size } from "@gp/grid";
import type { Violation } from "../puzzle.js";

export const CONNECTED = "All shaded cells are connected along their edges.";
export const NO_2X2 = "No 2×2 square is all shaded.";

/** The fault against the rule `connected`, if there is one. With nothing shaded, there is none. */
export function checkConnected(size: Size, isShaded: (cell: Cell) => boolean): Violation[] {
  const groups = connectedGroups(size, isShaded).sort((one, other) => other.length - one.length);
  if (groups.length < 2) return [];
  return [
    {
      rule: "connected",
      message: `The shaded cells fall into ${groups.length} separate groups.`,
      cells: groups.slice(1).flat(),
    },
  ];
}

/** The faults against the rule `no-2x2`. */
export function checkNo2x2(size: Size, isShaded: (cell: Cell) => boolean): Violation[] {
  return blocks(size)
    .filter((block) => block.every(isShaded))
    .map((cells) => ({
      rule: "no-2x2",
      message: `The 2×2 square at ${cellName(size, cells[0])} is all shaded.`,
      cells,
    }));
}
