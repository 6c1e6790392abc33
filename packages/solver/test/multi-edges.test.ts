import { cells, connectedGroups, graphBoard, times } from "@gp/grid";
import { expect, test } from "vitest";
import { Model, multiEdges, requireDegree, requireLinkedUp } from "../src/index.js";
import { agreesWithBruteForce } from "./brute-force.js";

const ENDS = [
  [0, 1],
  [0, 2],
  [0, 3],
  [1, 2],
];
const board = graphBoard([..."abcd"], ENDS);
const pairs = ENDS.map(([from, to]) => ({ from, to }));

/** `accepts` gets the number of lines of each pair. */
function check(mostOf, setUp) {
  agreesWithBruteForce(40, (model, random) => {
    const most = mostOf(random);
    const used = most > 3 ? pairs.slice(0, 3) : pairs;
    const edges = multiEdges(model, board, used, { most });
    const { constrain, accepts } = setUp(model, edges, random);
    return {
      literals: edges.atLeast.flat(),
      constrain,
      accepts(values, isInForce) {
        const ladders = times(used.length, (pair) => values.slice(pair * most, (pair + 1) * most));
        if (ladders.some((ladder) => ladder.some((value, place) => value && ladder[place - 1] === false))) return false;
        return !isInForce || accepts(ladders.map((ladder) => ladder.filter(Boolean).length));
      },
    };
  });
}

test("so many lines end at a cell", () => {
  check(
    (random) => 1 + random.below(4),
    (model, edges, random) => {
      const [cell, degree] = [random.below(4), random.below(8)];
      return {
        constrain: () => requireDegree(model, edges, cell, degree),
        accepts: (counts) =>
          counts.reduce((sum, count, pair) => sum + (ENDS[pair].includes(cell) ? count : 0), 0) === degree,
      };
    },
  );
});

test("the lines connect the cells", () => {
  check(
    () => 2,
    (model, edges) => ({
      constrain: () => requireLinkedUp(model, edges, cells(board)),
      accepts(counts) {
        const isJoined = (...ends) => counts[ENDS.findIndex((each) => ends.every((end) => each.includes(end)))] > 0;
        return connectedGroups(board, () => true, isJoined).length === 1;
      },
    }),
  );
});

test("a pair must be two cells of the board", () => {
  expect(() => multiEdges(new Model(), board, [{ from: 1, to: 9 }], { most: 2 })).toThrow("two cells of the board");
});
