import { cells, connectedGroups, edgeBetween, edges } from "@gp/grid";
import { test } from "vitest";
import { TRUE } from "../src/index.js";
import { defineReach } from "../src/regions/reach.js";
import { graphMaker } from "../src/regions/territory-graph.js";
import { agreesWithBruteForce } from "./brute-force.js";

test("a cell is in reach only by open links and other cells in reach", () => {
  agreesWithBruteForce(60, (model, random) => {
    const size = random.pick([
      { rows: 2, columns: 3 },
      { rows: 3, columns: 3 },
    ]);
    const order = random.shuffled(cells(size));
    const held = model.booleans(order.length - 1);
    // Edges share a few literals, to keep the cases few.
    const open = model.booleans(11 - held.length);
    const placeOf = new Map(edges(size).map((edge) => [edge, random.below(open.length)]));
    const placeBetween = (one, other) => placeOf.get(edgeBetween(size, one, other));
    const graph = graphMaker(size)({ cells: order, holds: [TRUE, ...held] });
    return {
      literals: [...held, ...open],
      constrain: () => defineReach(model, graph, (node, other) => open[placeBetween(order[node], order[other])]),
      // It is a definition, so no guard lifts it.
      accepts: (values) =>
        connectedGroups(
          size,
          (cell) => cell === order[0] || values[order.indexOf(cell) - 1],
          (one, other) => values[held.length + placeBetween(one, other)],
        ).length === 1,
    };
  });
});
