import { type Literal, not } from "@gp/engine";
import { type Block, blocks, type Cell, cellCount, cells, type Grid, neighbours, type Size, touching } from "@gp/grid";
import type { Instance } from "../instance.js";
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
    (block) => model.teaching.shading.blockWords(size, block, model.nounOf(shaded)),
    (block) => model.forbid(shaded[block[0]], shaded[block[1]], shaded[block[2]], shaded[block[3]]),
  );
}

/** No two shaded cells share an edge. */
export function forbidAdjacent(model: Model, size: Size, shaded: Shading): void {
  keepApart(model, size, shaded, neighbours(size));
}

/** No two shaded cells share an edge or a corner. */
export function forbidTouching(model: Model, size: Size, shaded: Shading): void {
  keepApart(model, size, shaded, touching(size));
}

function keepApart(model: Model, size: Size, shaded: Shading, near: Grid<readonly Cell[]>): void {
  const describe = (cell: Cell): Instance =>
    model.teaching.shading.apartWords(size, shaded, near, cell, model.nounOf(shaded));
  // A hint takes all the cells around one at once, so there each pair is stated from both sides.
  const hasBothSides = model.ledger !== undefined;
  model.each(cells(size), describe, (cell) => {
    for (const other of near[cell]) if (other > cell || hasBothSides) model.implies(shaded[cell], not(shaded[other]));
  });
}

/** The block is not shaded on one diagonal and unshaded on the other. */
export function forbidChequer(
  model: Model,
  shaded: Shading,
  [topLeft, topRight, bottomLeft, bottomRight]: Block,
): void {
  model.forbid(shaded[topLeft], shaded[bottomRight], not(shaded[topRight]), not(shaded[bottomLeft]));
  model.forbid(shaded[topRight], shaded[bottomLeft], not(shaded[topLeft]), not(shaded[bottomRight]));
}
