import { cellsWhere, connectedGroups, graphBoard, hexagonal, rim, torus } from "@gp/grid";
import { expect, test } from "vitest";
import {
  choices,
  countModel,
  forcedInModel,
  holds,
  not,
  requireAllDifferent,
  requireConnected,
  requireConnectedToBorder,
  shading,
  solveModel,
} from "../src/index.js";
import { agreesWithBruteForce } from "./brute-force.js";

const ROW = { rows: 1, columns: 3 };

const colouring = (first) => (model) => {
  const colours = choices(model, ROW, ["red", "green", "blue"]);
  requireAllDifferent(model, colours);
  first.forEach((colour, cell) => void model.require(colours[cell].is(colour)));
  return { colours, endsRed: colours[2].is("red") };
};

test("one call solves a model, and reads its values back in their own shape", () => {
  expect(solveModel(colouring(["blue", "green"]))).toEqual({
    status: "unique",
    solution: { colours: ["blue", "green", "red"], endsRed: true },
  });
  expect(solveModel(colouring(["red"])).status).toBe("multiple");
  expect(solveModel(colouring(["red", "red"]))).toEqual({ status: "none" });
});

test("one call counts, up to a limit", () => {
  expect(countModel(colouring([]))).toEqual({ count: 6, exact: true, timedOut: false });
  expect(countModel(colouring([]), { limit: 4 })).toEqual({ count: 4, exact: false, timedOut: false });
});

test("one call finds what is forced", () => {
  expect(forcedInModel(colouring(["red"])).forced).toEqual({ colours: ["red", null, null], endsRed: false });
  expect(forcedInModel(colouring(["red", "red"]))).toEqual({ status: "none" });
});

test("running out of time is no verdict", () => {
  const options = { timeoutMs: -1 };
  expect([solveModel, forcedInModel].map((call) => call(colouring([]), options).status)).toEqual([
    "timeout",
    "timeout",
  ]);
  expect(countModel(colouring([]), options)).toEqual({ count: 0, exact: false, timedOut: true });
});

const BOARDS = [
  torus({ rows: 3, columns: 3 }),
  hexagonal({ rows: 3, columns: 3 }),
  graphBoard(
    [..."abcdef"],
    [1, 2, 3, 4, 5].map((leaf) => [0, leaf]),
  ),
];

test("shading connects on any board", () => {
  agreesWithBruteForce(24, (model, random) => {
    const board = random.pick(BOARDS);
    const literals = shading(model, board);
    return {
      literals,
      constrain: () => requireConnected(model, board, literals),
      accepts: (shaded, inForce) => !inForce || connectedGroups(board, (cell) => shaded[cell]).length <= 1,
    };
  });
});

test("every group reaches the border", () => {
  const size = { rows: 3, columns: 4 };
  agreesWithBruteForce(12, (model, random) => {
    const border = random.chance(0.5) ? rim(size) : [0, 7];
    const literals = shading(model, size);
    const reaches = (group) => group.some((cell) => border.includes(cell));
    return {
      literals,
      constrain: () => requireConnectedToBorder(model, size, literals, border),
      accepts: (shaded, inForce) => !inForce || connectedGroups(size, (cell) => shaded[cell]).every(reaches),
    };
  });
});

test("a rule can be negated, be it clauses, a count or a propagator", () => {
  const size = { rows: 2, columns: 3 };
  agreesWithBruteForce(24, (model, random) => {
    const literals = shading(model, size);
    const [state, isMet] = random.pick([
      [() => model.forbid(literals[0], literals[1]), (shaded) => !(shaded[0] && shaded[1])],
      [
        () => model.count(literals, { min: 2, max: 3 }),
        (shaded) => [2, 3].includes(cellsWhere(shaded, Boolean).length),
      ],
      [
        () => requireConnected(model, size, literals),
        (shaded) => connectedGroups(size, (cell) => shaded[cell]).length < 2,
      ],
    ]);
    const truth = holds(model, state);
    return {
      literals,
      constrain: () => model.require(not(truth)),
      accepts: (shaded, inForce) => !inForce || !isMet(shaded),
    };
  });
});
