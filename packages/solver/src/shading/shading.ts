import { type Literal, not } from "@gp/engine";
import { blocks, type Cell, cellCount, cellName, cells, type Grid, neighbours, type Size, touching } from "@gp/grid";
import { type Instance, TECHNIQUES } from "../instance.js";
import type { Model } from "../model.js";
import { type Picture, twoSignPicture } from "../picture.js";

/** For each cell, the literal that says it is shaded. */
export type Shading = Grid<Literal>;

export const shading = (model: Model, size: Size): Shading => model.booleans(cellCount(size));

export const shadingPicture = (shaded: Shading, sign = "#"): Picture => twoSignPicture(shaded, sign, ".");

/** The other cells, under a noun of their own. */
export const unshaded = (model: Model, shaded: Shading, noun = "unshaded cell"): Shading =>
  model.call(noun, shaded.map(not));

/** No 2×2 square is all shaded. */
export function forbidBlocks(model: Model, size: Size, shaded: Shading): void {
  model.each(
    blocks(size),
    (block) => {
      const name = `the 2×2 block from ${cellName(size, block[0])} to ${cellName(size, block[3])}`;
      const noun = model.nounOf(shaded);
      return {
        name,
        cells: block,
        technique: TECHNIQUES.glance,
        explain: ({ claim }) => `${name} already has three ${noun}s, so ${claim}`,
        clash: `fill ${name}`,
        broken: () => `${name} is full of ${noun}s`,
      };
    },
    (block) => model.forbid(shaded[block[0]], shaded[block[1]], shaded[block[2]], shaded[block[3]]),
  );
}

/** No two shaded cells share an edge. */
export function forbidAdjacent(model: Model, size: Size, shaded: Shading): void {
  keepApart(model, size, shaded, neighbours(size), "share an edge");
}

/** No two shaded cells share an edge or a corner. */
export function forbidTouching(model: Model, size: Size, shaded: Shading): void {
  keepApart(model, size, shaded, touching(size), "touch, even at a corner");
}

function keepApart(model: Model, size: Size, shaded: Shading, near: Grid<readonly Cell[]>, meet: string): void {
  const describe = (cell: Cell): Instance => {
    const noun = model.nounOf(shaded);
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
  };
  // A hint takes all the cells around one at once, so there each pair is stated from both sides.
  const hasBothSides = model.ledger !== undefined;
  model.each(cells(size), describe, (cell) => {
    for (const other of near[cell]) if (other > cell || hasBothSides) model.implies(shaded[cell], not(shaded[other]));
  });
}
