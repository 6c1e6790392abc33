import {
  cells,
  connectedGroups,
  corners,
  edgeBetween,
  edgeEnds,
  edges,
  edgesAround,
  graphBoard,
  hexagonal,
  times,
  torus,
} from "@gp/grid";
import { describe, expect, test } from "vitest";
import {
  FOR_HINTS,
  loopVariables,
  Model,
  requireBalancedColours,
  requirePath,
  requireSingleLoop,
} from "../src/index.js";
import { colourFaces } from "../src/loops/faces.js";
import { agreesWithBruteForce } from "./brute-force.js";

/** A hub with six sides, some of a rim, a cell with one side and a cell with none. */
const wheel = graphBoard(
  [..."abcdefghi"],
  [...times(6, (spoke) => [0, spoke + 1]), [1, 2], [2, 3], [3, 4], [5, 6], [6, 1], [7, 4]],
);

const BOARDS = [
  ["the square grid", { rows: 3, columns: 3 }],
  ["a corner lattice", corners({ rows: 2, columns: 2 })],
  ["hexagons", hexagonal({ rows: 2, columns: 4 })],
  ["a graph", wheel],
];

/** The cells at which one unbranched line ends; `undefined` if the edges make anything else. */
function endsOfLine(board, values) {
  const isDrawn = (edge) => values[edges(board).indexOf(edge)];
  const degrees = edgesAround(board).map((around) => around.filter(isDrawn).length);
  if (degrees.some((degree) => degree > 2)) return undefined;
  const joined = (one, other) => isDrawn(edgeBetween(board, one, other));
  const isOne = connectedGroups(board, (cell) => degrees[cell] > 0, joined).length === 1;
  return isOne ? cells(board).filter((cell) => degrees[cell] === 1) : undefined;
}

const isUnbroken = (board, values) =>
  edgesAround(board).every((around) =>
    [0, 2].includes(around.filter((edge) => values[edges(board).indexOf(edge)]).length),
  );

function countOf(board, options, constrain) {
  const model = new Model(options);
  const line = loopVariables(model, board);
  constrain(model, line);
  let count = 0;
  model.engine.enumerate(line.joins, () => ++count > 0);
  return count;
}

/** Counts by walking: each loop from its first cell in both directions, and each path from both ends. */
function walked(board) {
  const found = { loops: 0, paths: 0 };
  const walk = (path) => {
    for (const edge of edgesAround(board)[path.at(-1)]) {
      const next = edgeEnds(board, edge).find((cell) => cell !== path.at(-1));
      if (next === path[0] && path.length > 2 && next === Math.min(...path)) found.loops += 0.5;
      if (path.includes(next)) continue;
      found.paths += 0.5;
      walk([...path, next]);
    }
  };
  for (const cell of cells(board)) walk([cell]);
  return found;
}

describe.each(BOARDS)("on %s", (_, board) => {
  test("a single loop", () => {
    agreesWithBruteForce(8, (model) => {
      const loop = loopVariables(model, board);
      return {
        literals: edges(board).map((edge) => loop.joins[edge]),
        constrain: () => requireSingleLoop(model, loop),
        accepts: (values, inForce) => (inForce ? endsOfLine(board, values)?.length === 0 : isUnbroken(board, values)),
      };
    });
  });

  test.each([0, 1, 2])("a path with %i given ends", (count) => {
    agreesWithBruteForce(6, (model, random) => {
      const path = loopVariables(model, board);
      const given = random.shuffled(cells(board)).slice(0, count);
      return {
        literals: edges(board).map((edge) => path.joins[edge]),
        constrain: () => requirePath(model, path, given),
        accepts(values, inForce) {
          const ends = inForce ? endsOfLine(board, values) : [];
          return !inForce || (ends?.length === 2 && given.every((cell) => ends.includes(cell)));
        },
      };
    });
  });
});

describe.each([
  ...BOARDS,
  ["a torus", torus({ rows: 3, columns: 3 })],
  ["hexagons with six sides", hexagonal({ rows: 3, columns: 3 })],
])("on %s", (_, board) => {
  const { loops, paths } = walked(board);

  test.each([{}, { plain: true }])("every loop is found, with %o", (options) => {
    expect(countOf(board, options, requireSingleLoop)).toBe(loops);
  });

  test("faces and colours lose no loop", () => {
    const constrain = (model, loop) => {
      requireSingleLoop(model, loop);
      requireBalancedColours(model, loop);
      colourFaces(model, loop);
    };
    expect(countOf(board, {}, constrain)).toBe(loops);
  });

  test("every path is found", () => {
    expect(countOf(board, {}, (model, path) => requirePath(model, path))).toBe(paths);
  });
});

test.each([[[0, 0]], [[0, 1, 2]], [[9]]])("%j are not the ends of a path", (ends) => {
  const model = new Model();
  expect(() => requirePath(model, loopVariables(model, { rows: 3, columns: 3 }), ends)).toThrow(RangeError);
});

test("a loop along the grid speaks of corners", () => {
  const model = new Model(FOR_HINTS);
  const loop = loopVariables(model, corners({ rows: 2, columns: 2 }), { noun: "corner" });
  model.rule("loop", () => requireSingleLoop(model, loop));
  const view = { knows: () => false, uses: () => false, concludes: () => false };
  const faults = model.ledger.entries.map(({ describe }) => describe().broken(view));
  expect(faults).toContain("the loop has no way through the bottom right corner of r2c2");
  expect(faults).toContain("no corner is left for the loop");
});

test("on a torus with even sides the colours balance, and a loop need have no inside", () => {
  const board = torus({ rows: 4, columns: 4 });
  const model = new Model();
  const loop = loopVariables(model, board);
  requireSingleLoop(model, loop);
  requireBalancedColours(model, loop);
  colourFaces(model, loop);
  expect(model.engine.solve(times(4, (cell) => loop.exits(cell, "right")))).toBe(true);
});
