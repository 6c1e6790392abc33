import { edgeEnd, edgeStart, regionGraph } from "@gp/grid";
import { type Literal, type Model, requireConnectedGraph, type Shading, TRUE } from "@gp/solver";
import type { Lits } from "./parse.js";

/** Each tetromino is connected in itself, so it is enough that they connect across the borders at which they touch. */
export function connectRegions(model: Model, puzzle: Lits, shaded: Shading): void {
  const graph = regionGraph(puzzle, puzzle.regions);
  const present = graph.map((): Literal => TRUE);
  const neighbours = graph.map((): number[] => []);
  graph.forEach((borders, region) => {
    for (const [other, edges] of borders) {
      if (other < region) continue;
      const touch = model.or(edges.map((edge) => model.and([shaded[edgeStart(edge)], shaded[edgeEnd(puzzle, edge)]])));
      if (model.rulesOut(touch)) continue;
      for (const end of [region, other]) neighbours[end].push(present.length);
      neighbours.push([region, other]);
      present.push(touch);
    }
  });
  requireConnectedGraph(model, { present, neighbours });
}
