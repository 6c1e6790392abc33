import { not } from "@gp/engine";
import { type Cell, cellName, neighbours, type Size } from "@gp/grid";
import { type Instance, type Notion, type Position, TECHNIQUES } from "../instance.js";
import type { Shading } from "./shading.js";
import type { SnakeVariables } from "./snake.js";

export const endNotion = (size: Size, cell: Cell): Notion => ({
  cells: [cell],
  holds: `the snake ends at ${cellName(size, cell)}`,
  fails: `the snake does not end at ${cellName(size, cell)}`,
  among: "places for an end of the snake",
});

export function partWords({ size, body, ends }: SnakeVariables, cell: Cell): Instance {
  const here = cellName(size, cell);
  const beside = neighbours(size)[cell];
  const joined = ({ knows }: Position): Cell[] => beside.filter((other) => knows(body[other]));
  const subject = ({ knows }: Position): string => `the ${knows(ends[cell]) ? "end" : "snake"} at ${here}`;
  return {
    name: `the snake at ${here}`,
    cells: [cell],
    runsOn: true,
    technique: ({ knows }) => (knows(body[cell]) ? TECHNIQUES.glance : TECHNIQUES.oneRule),
    explain(view) {
      const { knows, concludes, claim, name } = view;
      const known = joined(view);
      if (concludes(not(body[cell]))) {
        const fault = known.length > 2 ? "branch" : "run into a dead end";
        return `the snake would ${fault} at ${here}, so ${claim}`;
      }
      if (concludes(ends[cell])) return `the snake cannot go on from ${here}, so ${claim}`;
      if (concludes(not(ends[cell])))
        return `${here} has ${known.length > 1 ? "two snake cells" : "no room for the snake"} beside it, so ${claim}`;
      if (beside.some((other) => concludes(not(body[other]))))
        return `${subject(view)} is already joined to ${name(known)}, so ${claim}`;
      const ways = known.length > 0 || knows(ends[cell]) ? "one way on" : "two free sides, and needs both";
      return `${subject(view)} has only ${ways}, so ${claim}`;
    },
    broken(view) {
      const { length } = joined(view);
      if (length > 2) return `the snake branches at ${here}`;
      return `${subject(view)} ${length > 1 ? "has two snake cells beside it" : "has no way on"}`;
    },
  };
}

export function cornerWords(
  size: Size,
  marked: Shading,
  [one, other, ...between]: readonly Cell[],
  noun: string,
): Instance {
  const both = `the ${noun}s at ${cellName(size, one)} and ${cellName(size, other)}`;
  return {
    name: `the corner between ${cellName(size, one)} and ${cellName(size, other)}`,
    cells: [one, other, ...between],
    explain({ knows, claim, name }) {
      const [known, open] = knows(marked[one]) ? [one, other] : [other, one];
      return knows(marked[open])
        ? `${both} meet at a corner and must be joined round it, so ${claim}`
        : `a ${noun} at ${name([open])} would touch the one at ${name([known])} at a corner, with nothing to join them, so ${claim}`;
    },
    broken: () => `${both} touch at a corner, with nothing to join them`,
  };
}
