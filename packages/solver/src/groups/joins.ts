import { FALSE, type Literal, not } from "@gp/engine";
import { type Board, blocks, type Cell, edgeBetween, edgeEnds, edgeSlots, edges, isSquareGrid } from "@gp/grid";
import type { Model } from "../model.js";
import type { Numbering } from "./numbering.js";

/** By edge: its two cells lie in one region. Named areas decide that; between two unnamed cells it is a choice. */
export function joinsOf(model: Model, board: Board, { layers, unnamed }: Numbering): Literal[] {
  const knownLayers = unnamed.map((_, cell) => layers.find((layer) => model.knows(layer[cell])));
  const joins = new Array<Literal>(edgeSlots(board)).fill(FALSE);
  for (const edge of edges(board)) {
    const [one, other] = edgeEnds(board, edge);
    joins[edge] = knownLayers[one]?.[other] ?? knownLayers[other]?.[one] ?? newJoin(model, layers, one, other);
  }
  // No border ends in the middle of a region.
  for (const block of isSquareGrid(board) ? blocks(board) : []) {
    if (block.some((cell) => model.rulesOut(unnamed[cell]))) continue;
    const [topLeft, topRight, bottomLeft, bottomRight] = block;
    const sides = [
      edgeBetween(board, topLeft, topRight),
      edgeBetween(board, topLeft, bottomLeft),
      edgeBetween(board, topRight, bottomRight),
      edgeBetween(board, bottomLeft, bottomRight),
    ];
    for (const last of sides) model.requireAny(sides.map((side) => (side === last ? joins[side] : not(joins[side]))));
  }
  return joins;
}

function newJoin(model: Model, layers: Numbering["layers"], one: Cell, other: Cell): Literal {
  const join = model.boolean();
  for (const layer of layers) {
    if (model.rulesOut(layer[one]) && model.rulesOut(layer[other])) continue;
    model.requireAny([not(join), not(layer[one]), layer[other]]);
    model.requireAny([not(join), layer[one], not(layer[other])]);
    model.requireAny([join, not(layer[one]), not(layer[other])]);
  }
  return join;
}
