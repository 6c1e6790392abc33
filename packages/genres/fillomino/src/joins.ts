import { blocks, edgeEnd, edgeSlots, edgeStart, edges, type Size } from "@gp/grid";
import { FALSE, type Literal, type Model, not } from "@gp/solver";
import type { Numbering } from "./numbering.js";

/** By edge: its two cells lie in one region. Named areas decide that; between two unnamed cells it is a choice. */
export function joinsOf(model: Model, size: Size, { layers, unnamed }: Numbering): Literal[] {
  const knownLayers = unnamed.map((_, cell) => layers.find((layer) => model.knows(layer[cell])));
  const joins = new Array<Literal>(edgeSlots(size)).fill(FALSE);
  for (const edge of edges(size)) {
    const one = edgeStart(edge);
    const other = edgeEnd(size, edge);
    joins[edge] = knownLayers[one]?.[other] ?? knownLayers[other]?.[one] ?? newJoin(model, layers, one, other);
  }
  // No border ends in the middle of a region.
  for (const block of blocks(size)) {
    if (block.some((cell) => model.rulesOut(unnamed[cell]))) continue;
    const [topLeft, topRight, bottomLeft] = block;
    const sides = [2 * topLeft, 2 * topLeft + 1, 2 * topRight + 1, 2 * bottomLeft];
    for (const last of sides) model.requireAny(sides.map((side) => (side === last ? joins[side] : not(joins[side]))));
  }
  return joins;
}

function newJoin(model: Model, layers: Numbering["layers"], one: number, other: number): Literal {
  const join = model.boolean();
  for (const layer of layers) {
    if (model.rulesOut(layer[one]) && model.rulesOut(layer[other])) continue;
    model.requireAny([not(join), not(layer[one]), layer[other]]);
    model.requireAny([not(join), layer[one], not(layer[other])]);
    model.requireAny([join, not(layer[one]), not(layer[other])]);
  }
  return join;
}
