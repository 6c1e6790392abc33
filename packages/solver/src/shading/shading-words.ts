import type { Literal } from "@gp/engine";
import { type Block, type Cell, cellName, type Grid, neighbours, type Size } from "@gp/grid";
import { type Instance, TECHNIQUES } from "../instance.js";
import type { Shading } from "./shading.js";

export function blockWords(size: Size, block: Block, noun: string): Instance {
  const name = `the 2×2 block from ${cellName(size, block[0])} to ${cellName(size, block[3])}`;
  return {
    name,
    cells: block,
    technique: TECHNIQUES.glance,
    explain: ({ claim }) => `${name} already has three ${noun}s, so ${claim}`,
    clash: `fill ${name}`,
    broken: () => `${name} is full of ${noun}s`,
  };
}

export function apartWords(
  size: Size,
  shaded: Shading,
  near: Grid<readonly Cell[]>,
  cell: Cell,
  noun: string,
): Instance {
  const meet = near[cell].length > neighbours(size)[cell].length ? "touch, even at a corner" : "share an edge";
  const name = `the ${noun} at ${cellName(size, cell)}`;
  const beside = (knows: (literal: Literal) => boolean): Cell[] => near[cell].filter((other) => knows(shaded[other]));
  return {
    name,
    cells: [cell],
    // From a neighbour's side it would tell one cell at a time.
    technique: ({ knows }) => (knows(shaded[cell]) ? TECHNIQUES.glance : TECHNIQUES.cases),
    explain: ({ claim, knows, name: nameOf }) =>
      `${noun}s cannot ${meet}, and there is one at ${nameOf(knows(shaded[cell]) ? [cell] : beside(knows).slice(0, 1))}, so ${claim}`,
    broken: ({ knows, name: nameOf }) =>
      beside(knows).length > 0 ? `the ${noun}s at ${nameOf([cell, beside(knows)[0]])} touch` : undefined,
  };
}

export function runWords(size: Size, cells: readonly Cell[]): Instance {
  const name = `the run from ${cellName(size, cells[0])} to ${cellName(size, cells[cells.length - 1])}`;
  return {
    name,
    cells,
    technique: TECHNIQUES.oneRule,
    clash: `leave ${name} unshaded across two borders`,
    explain: ({ claim }) => `${name} crosses two borders and cannot be all unshaded, so ${claim}`,
    broken: () => `${name} is unshaded across two borders`,
  };
}
