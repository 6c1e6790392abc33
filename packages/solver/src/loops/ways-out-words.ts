import { not } from "@gp/engine";
import { type Cell, cellName, nameCells, neighbours } from "@gp/grid";
import { type Instance, TECHNIQUES } from "../instance.js";
import type { Shading } from "../shading/shading.js";
import type { LoopVariables } from "./variables.js";

const CORNER = { name: "corner", cost: 2 };

export function waysOutWords(loop: LoopVariables, shaded: Shading, cell: Cell, noun: string): Instance {
  const { size } = loop;
  const here = cellName(size, cell);
  const near = neighbours(size)[cell];
  const sides = loop.sides(cell);
  const besideShaded = (known: readonly Cell[]): string =>
    `${here} is next to the ${noun} at ${cellName(size, known[0])}`;
  return {
    name: `the way past ${here}`,
    cells: [cell],
    clash: `leave ${here} a dead end`,
    // Around a cell that is shaded itself it shows nothing new, and the plain rule should tell that.
    technique: ({ knows }) => (knows(shaded[cell]) ? { ...CORNER, cost: TECHNIQUES.cases.cost } : CORNER),
    explain({ knows, concludes, claim }) {
      if (knows(shaded[cell])) return `no ${noun} can be next to the one at ${here}, so ${claim}`;
      const known = near.filter((other) => knows(shaded[other]));
      if (known.length > 0 && sides.some(concludes))
        return `${besideShaded(known)}, which puts it on the loop. It has only two open sides, so ${claim}`;
      const spared = near.filter((other) => concludes(not(shaded[other])));
      const effect = knows(loop.visits(cell))
        ? `leave ${here}, which is on the loop,`
        : `put ${here} on the loop and leave it`;
      return `a ${noun} at ${nameCells(size, spared, "or")} would ${effect} a dead end, so ${claim}`;
    },
    broken({ knows }) {
      const known = near.filter((other) => knows(shaded[other]));
      if (known.length === 0) return `the loop has no way through ${here}`;
      if (knows(shaded[cell])) return `the ${noun}s at ${nameCells(size, [cell, known[0]])} touch`;
      return `${besideShaded(known)} and must be on the loop, yet it is a dead end`;
    },
  };
}
