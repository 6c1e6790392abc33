import { hexagonal, makeGrid, neighbours, times, torus } from "@gp/grid";
import { expect, test } from "vitest";
import {
  choices,
  FOR_HINTS,
  forbidLikeNeighbours,
  literalsOf,
  Model,
  not,
  REJECT,
  requireAccepted,
  requireAllDifferent,
  requireEach,
  requireTuple,
  tuned,
} from "../src/index.js";
import { agreesWithBruteForce } from "./brute-force.js";

const BOARDS = [{ rows: 2, columns: 3 }, torus({ rows: 3, columns: 3 }), hexagonal({ rows: 2, columns: 3 })];
const named = () => ({ name: "a part" });

/** A model that keeps its premises, with `state` under one rule. */
function analysed(size, values, state) {
  const model = new Model(FOR_HINTS);
  const grid = choices(model, size, values);
  model.rule("rule", () => state(model, grid));
  return { model, grid, instances: model.ledger.entries.map(({ describe }) => describe()) };
}

function countAnalysed(size, values, state) {
  const { model, grid } = analysed(size, values, state);
  for (const premise of model.premises.keys()) model.require(premise);
  let count = 0;
  model.engine.enumerate(literalsOf({ cells: grid }), () => ++count > 0);
  return count;
}

/** A step that knows and uses some literals, and concludes others. */
const viewOf = (known, concluded = []) => ({
  claim: "CLAIM",
  knows: (literal) => known.includes(literal),
  uses: (literal) => known.includes(literal),
  concludes: (literal) => concluded.includes(literal),
  name: (cells) => cells.map((cell) => `cell ${cell}`).join(" and "),
});

test("no like neighbours, on any board", () => {
  agreesWithBruteForce(30, (model, random) => {
    const board = random.pick(BOARDS);
    const grid = choices(model, board, ["a", "b"]);
    return {
      literals: grid.map((each) => each.is("a")),
      constrain: () =>
        forbidLikeNeighbours(
          model,
          board,
          grid,
          ["a"],
          makeGrid(board, () => null),
          named,
        ),
      accepts: (isA, inForce) =>
        !inForce || neighbours(board).every((near, cell) => !isA[cell] || near.every((other) => !isA[other])),
    };
  });
});

test("the build for hints allows the same", () => {
  const [size, row] = [BOARDS[0], { rows: 1, columns: 3 }];
  const unlike = (model, grid) => forbidLikeNeighbours(model, size, grid, [1, 2, 3], [0, 0, null, 1, 1, null], named);
  expect(countAnalysed(size, [1, 2, 3], unlike)).toBe(54);
  expect(countAnalysed(row, [1, 2, 3], requireAllDifferent)).toBe(6);
  expect(countAnalysed(row, [1, 2, 3, 4], requireAllDifferent)).toBe(24);
  expect(countAnalysed(size, [1, 2, 3], (model, grid) => requireEach(model, grid, [1, 2], 2))).toBe(90);
});

test.each([
  ["row 2", [4, 5, 6, 7]],
  ["column 1", [0, 4, 8, 12]],
  ["the box at r1c2", [1, 2, 5, 6, 9, 10]],
  ["the region at r1c1", [0, 1, 2, 4, 8]],
  ["the grid", times(16, (cell) => cell)],
])("choices with no place are called %s", (name, cells) => {
  const state = (model, grid) =>
    requireAllDifferent(
      model,
      cells.map((cell) => grid[cell]),
    );
  expect(
    analysed(
      { rows: 4, columns: 4 },
      times(17, (value) => value),
      state,
    ).instances,
  ).toMatchObject([{ name, cells }]);
});

test("a row with no repeats explains itself", () => {
  const { grid, instances } = analysed({ rows: 1, columns: 3 }, [1, 5, 8], requireAllDifferent);
  const [repeats, , , eight] = instances;
  const [one, five] = [grid[0].is(1), grid[1].is(5)];
  expect(repeats.explain(viewOf([five]))).toBe("row 1 already has a 5, so CLAIM");
  expect(repeats.explain(viewOf([one, five], [grid[2].is(8)]))).toBe(
    "only 8 is left for cell 2, as row 1 has the rest",
  );
  expect(repeats.broken(viewOf([five, grid[2].is(5)]))).toBe("row 1 has a 5 twice");
  expect(eight.explain(viewOf([], [grid[2].is(8)]))).toBe("cell 2 is the only place left for an 8 in row 1");
  expect(eight.broken(viewOf([]))).toBe("row 1 has no place left for an 8");
});

const rising = { start: 0, next: (least, option) => (option < least ? REJECT : option + 1) };
const pairs = times(36, (index) => [Math.floor(index / 6), index % 6]).filter(([first, second]) => first < second);

test.each([
  ["an automaton", (model, line) => requireAccepted(model, line, rising)],
  ["a list of tuples", (model, line) => requireTuple(model, line, pairs)],
])("%s counts the ways that are left, and costs by their number", (_, state) => {
  const { grid, instances } = analysed({ rows: 1, columns: 2 }, [1, 2, 3, 4, 5, 6], state);
  const [line] = instances;
  const from = (least) => viewOf(times(least - 1, (index) => not(grid[0].is(index + 1))));
  expect([1, 4, 5].map((least) => line.technique(from(least)).cost)).toEqual([5, 3, 2]);
  expect(line.explain(from(1))).toBe("there are 15 ways left to fill row 1. In all of them, CLAIM");
  expect(line.explain(from(4))).toBe(
    "there are 3 ways left to fill row 1 (4, 5; or 4, 6; or 5, 6). In all of them, CLAIM",
  );
  expect(line.explain(from(5))).toBe("there is only one way left to fill row 1, so CLAIM");
});

test("only solving takes the quick way", () => {
  const way = (model) =>
    tuned(
      model,
      () => "plain",
      () => "quick",
    );
  const solving = new Model();
  expect(way(solving)).toBe("quick");
  expect(solving.without(["rule"], () => way(solving))).toBe("plain");
  expect([{ plain: true }, FOR_HINTS].map((options) => way(new Model(options)))).toEqual(["plain", "plain"]);
});
