import { type Literal, not } from "@gp/engine";
import { blocks, cellCount, edgeEnd, edgeStart, edges, type Grid, type Size } from "@gp/grid";
import type { Model } from "./model.js";
import { type Picture, twoSignPicture } from "./picture.js";

/** For each cell, the literal that says it is shaded. */
export type Shading = Grid<Literal>;

export const shading = (model: Model, size: Size): Shading => model.booleans(cellCount(size));

export const shadingPicture = (shaded: Shading): Picture => twoSignPicture(shaded, "#", ".");

/** No 2×2 square is all shaded. */
export function forbidBlocks(model: Model, size: Size, shaded: Shading): void {
  for (const block of blocks(size))
    model.forbid(shaded[block[0]], shaded[block[1]], shaded[block[2]], shaded[block[3]]);
}

/** No two shaded cells share an edge. */
export function forbidAdjacent(model: Model, size: Size, shaded: Shading): void {
  for (const edge of edges(size)) model.implies(shaded[edgeStart(edge)], not(shaded[edgeEnd(size, edge)]));
}
