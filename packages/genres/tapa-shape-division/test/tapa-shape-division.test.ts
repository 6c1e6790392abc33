import { variant } from "@gp/genre";
import { cellsWhere, makeGrid } from "@gp/grid";
import { Model, shading } from "@gp/solver";
import { tapa } from "@gp/tapa";
import { allGrids, testGenre } from "@gp/testkit";
import { expect, test } from "vitest";
import { division } from "../src/division.js";
import { tapaShapeDivision } from "../src/index.js";
import { halvingMotions } from "../src/motions.js";
import { tapaShapeDivision as rules } from "../src/rules.js";
import { constrain } from "../src/solve.js";
import { validate } from "../src/validate.js";

testGenre(tapaShapeDivision, {
  boards: 25,
  tiny(random) {
    const [rows, columns] = random.pick([
      [1, 4],
      [2, 3],
      [2, 4],
      [2, 5],
      [3, 3],
      [3, 4],
    ]);
    const size = { rows, columns };
    const unknown = () => (random.chance(0.08) ? random.pick([["?"], ["?", "?"]]) : null);
    return tapaShapeDivision.blank(size, { grid: makeGrid(size, unknown) });
  },
  candidates: (puzzle) => allGrids(puzzle, [true, false]),
  broken: {
    "clue-unshaded": "grid: 1 .\nsolution: # .",
    clue: "grid: 0 .\nsolution: . #",
    connected: "grid: . . . .\nsolution: # . # .",
    "no-2x2": "grid:\n. . . .\n. . . .\nsolution:\n# # . .\n# # . .",
    congruent: "grid:\n. . . .\n. . . .\nsolution:\n# # # .\n. # . .",
  },
});

/** Congruence with no other rule: the shadings that the model allows, and those that the validator does. */
function halvings(size) {
  const model = new Model();
  const shaded = shading(model, size);
  constrain(model, { shaded }, size);
  const found = [];
  model.engine.enumerate(shaded, () => found.push(shaded.map((literal) => model.engine.holds(literal))) > 0);
  const halves = [...allGrids(size, [true, false])].filter(
    (grid) => 2 * cellsWhere(grid, Boolean).length === grid.length,
  );
  return { found, accepted: halves.filter((grid) => [...validate(size, grid)].length === 0) };
}

test.each([
  [1, 8],
  [2, 2],
  [2, 4],
  [2, 6],
  [3, 3],
  [3, 4],
  [4, 4],
  [7, 2],
])("on %i×%i, the model and the validator agree on congruence alone", (rows, columns) => {
  const { found, accepted } = halvings({ rows, columns });
  expect(found.map(String).sort()).toEqual(accepted.map(String).sort());
});

test("motions that are no symmetry of the board are tried too", () => {
  const byShifts = halvingMotions({ rows: 1, columns: 8 }).filter(({ images }) => images.includes(undefined));
  const drawn = byShifts.map(({ settled }) => settled.map((isShaded) => (isShaded ? "#" : ".")).join(""));
  expect(drawn.sort()).toEqual(["####....", "##..##..", "#.#.#.#.", ".#.#.#.#", "..##..##", "....####"].sort());
});

test("a board with an odd number of cells has no solution", () => {
  const size = { rows: 21, columns: 21 };
  expect(tapaShapeDivision.solve(tapaShapeDivision.blank(size))).toEqual({ status: "none" });
  expect(tapaShapeDivision.generator.refuse(size)).toContain("odd");
});

test("the entry without a solver has the same rules", () => {
  expect(rules.rules).toEqual(tapaShapeDivision.rules);
  expect(rules.isNamed("Tapa (Unknowns, Shape Division)")).toBe(true);
});

test.each([
  [2, 6],
  [4, 4],
  [4, 5],
  [4, 6],
  [5, 6],
  [6, 6],
])("on %i×%i, the shortcuts of the model lose no solution", (rows, columns) => {
  const plain = variant(tapa, {
    ...division,
    constrain,
  });
  const puzzle = tapa.blank({ rows, columns });
  expect(plain.count(puzzle).count).toBeGreaterThan(0);
  expect(tapaShapeDivision.count(puzzle)).toEqual(plain.count(puzzle));
});
