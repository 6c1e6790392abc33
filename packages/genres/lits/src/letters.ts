import { type Cell, columnOf, distance, rowOf, type Size } from "@gp/grid";

export const LETTERS = ["L", "I", "T", "S"] as const;

export type Letter = (typeof LETTERS)[number];

/** The letter that some cells make. */
export function letterOf(size: Size, cells: readonly Cell[]): Letter | undefined {
  if (cells.length !== 4) return undefined;
  const alikeCounts = (isAlike: (one: Cell, other: Cell) => boolean): number[] =>
    cells.map((one) => cells.reduce((count, other) => (isAlike(one, other) ? count + 1 : count), 0));
  const contacts = alikeCounts((one, other) => distance(size, one, other) === 1);
  // Four cells with three shared edges are connected, and are no square.
  if (contacts[0] + contacts[1] + contacts[2] + contacts[3] !== 6) return undefined;
  if (contacts.includes(3)) return "T";
  const longest = Math.max(
    ...alikeCounts((one, other) => rowOf(size, one) === rowOf(size, other)),
    ...alikeCounts((one, other) => columnOf(size, one) === columnOf(size, other)),
  );
  return longest === 4 ? "I" : longest === 3 ? "L" : "S";
}
