import { cellName, type Grid, linePlaces, type Place, type Size } from "@gp/grid";
import type { Fault } from "../contract.js";
import type { Violation } from "../puzzle.js";

/** The faults against a rule that every cell holds one of the `values`. */
export const checkListed = (
  rule: string,
  size: Size,
  marks: Grid<string | number>,
  values: readonly (string | number)[],
): Violation[] =>
  marks.flatMap((mark, cell) => {
    if (values.includes(mark)) return [];
    const found = mark === "." ? "is empty" : `holds ${mark}, which is not in the list`;
    return { rule, message: `Cell ${cellName(size, cell)} ${found}.`, cells: [cell] };
  });

/** The faults against a rule that nothing but the empty cell is twice in a place. */
export function checkNoRepeat(rule: string, { name, cells }: Place, marks: Grid<string | number>): Violation[] {
  const held = cells.map((cell) => marks[cell]);
  const repeated = held.filter((mark, index) => mark !== "." && held.indexOf(mark) < index);
  return [...new Set(repeated)].map((mark) => ({
    rule,
    message: `The ${typeof mark === "number" ? "number" : "letter"} ${mark} is repeated in ${name}.`,
    cells: cells.filter((cell) => marks[cell] === mark),
  }));
}

/** The faults against a rule that each row and column has each of the `values` once. */
export const checkEachOnce = <T extends string | number>(
  rule: string,
  size: Size,
  marks: Grid<T | ".">,
  values: readonly T[],
): Violation[] =>
  linePlaces(size).flatMap(({ name, cells }) => [
    ...checkNoRepeat(rule, { name, cells }, marks),
    ...values
      .filter((value) => cells.every((cell) => marks[cell] !== value))
      .map((value) => ({ rule, message: `There is no ${value} in ${name}.`, cells })),
  ]);

/** For a genre that is only set on a square. */
export const faultIfOblong = ({ rows, columns }: Size): Fault | undefined =>
  rows === columns ? undefined : { field: "grid", message: `found a ${rows}×${columns} grid, expected a square one` };

/** The same, for its generator. */
export const refuseOblong = ({ rows, columns }: Size): string | undefined =>
  rows === columns ? undefined : "the board is square";
