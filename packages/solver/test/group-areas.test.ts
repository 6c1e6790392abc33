import { cellCount, connectedGroups, edgeBetween, edgeSlots, edges, times } from "@gp/grid";
import { test } from "vitest";
import { FALSE, requireGroupsAtLeast, requireGroupsAtMost } from "../src/index.js";
import { agreesWithBruteForce } from "./brute-force.js";

test("groups keep within the bounds of their area", () => {
  agreesWithBruteForce(60, (model, random) => {
    const size = random.pick([
      { rows: 3, columns: 4 },
      { rows: 2, columns: 5 },
      { rows: 1, columns: 9 },
    ]);
    const literals = model.booleans(cellCount(size));
    const least = 1 + random.below(6);
    const most = least + random.pick([0, 0, 2, 20]);
    return {
      literals,
      constrain() {
        requireGroupsAtLeast(model, size, literals, least);
        requireGroupsAtMost(model, size, literals, most);
      },
      accepts: (values, inForce) =>
        !inForce ||
        connectedGroups(size, (cell) => values[cell]).every(({ length }) => length >= least && length <= most),
    };
  });
});

test("groups that connect along joins are large enough", () => {
  const size = { rows: 2, columns: 3 };
  agreesWithBruteForce(12, (model, random) => {
    const members = model.booleans(cellCount(size));
    const open = model.booleans(edges(size).length);
    const joins = times(edgeSlots(size), (edge) => open[edges(size).indexOf(edge)] ?? FALSE);
    const least = 2 + random.below(4);
    return {
      literals: [...members, ...open],
      constrain: () => requireGroupsAtLeast(model, size, members, least, { joins }),
      accepts: (values, inForce) =>
        !inForce ||
        connectedGroups(
          size,
          (cell) => values[cell],
          (one, other) => values[members.length + edges(size).indexOf(edgeBetween(size, one, other))],
        ).every(({ length }) => length >= least),
    };
  });
});
