import { blocks, type Cell, cellName, connectedGroups, type Grid, type Place, type Size } from "@gp/grid";
import { plural } from "../format/text/errors.js";
import type { Violation } from "../puzzle.js";

export const CONNECTED = "All shaded cells are connected along their edges.";
export const NO_2X2 = "No 2×2 square is all shaded.";

/** The fault against the rule `connected`, if there is one. With nothing shaded, there is none. */
export function checkConnected(size: Size, isShaded: (cell: Cell) => boolean, nouns = "shaded cells"): Violation[] {
  const groups = connectedGroups(size, isShaded).sort((one, other) => other.length - one.length);
  if (groups.length < 2) return [];
  return [
    {
      rule: "connected",
      message: `The ${nouns} fall into ${groups.length} separate groups.`,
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

/** The faults against the rule `apart`: two marked cells, called `nouns`, of which one is `near` the other. */
export const checkApart = (
  size: Size,
  marked: Grid<boolean>,
  near: Grid<readonly Cell[]>,
  nouns: string,
): Violation[] =>
  near.flatMap((others, cell) =>
    others
      .filter((other) => other > cell && marked[cell] && marked[other])
      .map((other) => ({
        rule: "apart",
        message: `The ${nouns} at ${cellName(size, cell)} and ${cellName(size, other)} touch.`,
        cells: [cell, other],
      })),
  );

/** The fault against a rule that a place has so many marked cells, each called a `noun`, if there is one. */
export function checkCount(
  rule: string,
  { name, cells }: Place,
  marked: Grid<boolean>,
  count: number,
  noun: string,
): Violation[] {
  const found = cells.filter((cell) => marked[cell]).length;
  const message = `${name.replace(/^./, (first) => first.toUpperCase())} has ${plural(found, noun)}, not ${count}.`;
  return found === count ? [] : [{ rule, message, cells }];
}
