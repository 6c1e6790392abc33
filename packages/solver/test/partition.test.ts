import { cells, connectedGroups, makeGrid, times } from "@gp/grid";
import { test } from "vitest";
import { partition, requireOwners, requireRooted } from "../src/index.js";
import { agreesWithBruteForce } from "./brute-force.js";

const isRooted = (size, held, seed) =>
  held.includes(seed) && connectedGroups(size, (cell) => held.includes(cell)).length === 1;

test("a territory is connected to its seed", () => {
  agreesWithBruteForce(80, (model, random) => {
    const size = random.pick([
      { rows: 3, columns: 4 },
      { rows: 2, columns: 5 },
      { rows: 1, columns: 6 },
    ]);
    const reach = random.shuffled(cells(size)).slice(random.below(3));
    const literals = model.booleans(reach.length - random.below(3));
    // Some cells share a literal, as the two halves of a symmetric region do.
    const holds = reach.map((_, node) => literals[node % literals.length]);
    return {
      literals,
      constrain: () => requireRooted(model, size, { cells: reach, holds }),
      accepts: (values, inForce) =>
        !inForce ||
        isRooted(
          size,
          reach.filter((_, node) => values[node % values.length]),
          reach[0],
        ),
    };
  });
});

test("each cell has one owner, and two cells are together where it is the same", () => {
  agreesWithBruteForce(60, (model, random) => {
    const size = { rows: 2, columns: 2 };
    const reaches = times(3, () => random.shuffled(cells(size)).slice(1));
    const territories = reaches.map((reach) => ({ cells: reach, holds: model.booleans(reach.length) }));
    const regions = partition(model, size, territories);
    requireOwners(model, regions);
    const [one, other] = times(2, () => random.below(4));
    const claim = model.boolean();
    return {
      literals: [...territories.flatMap(({ holds }) => holds), claim],
      constrain: () => model.same(claim, regions.together(one, other)),
      accepts(values, inForce) {
        const owners = makeGrid(size, (cell) =>
          reaches.flatMap((reach, owner) =>
            reach.includes(cell) && values[3 * owner + reach.indexOf(cell)] ? owner : [],
          ),
        );
        const same = owners[one][0] === owners[other][0];
        return owners.every((each) => each.length === 1) && (!inForce || values.at(-1) === same);
      },
    };
  });
});
