import { blankMarks } from "@gp/genre";
import { makeGrid, shapeFromText, shapeToText, transformShape } from "@gp/grid";
import { literalsOf, Model } from "@gp/solver";
import { allGrids, testGenre, transformSide } from "@gp/testkit";
import { expect, test } from "vitest";
import { battleships, type Given } from "../src/index.js";

const ENDS = { left: "<", right: ">", top: "^", bottom: "v" } as const;
const SIDE_OF_END: Partial<Record<Given, keyof typeof ENDS>> = { "<": "left", ">": "right", "^": "top", v: "bottom" };

testGenre(battleships, {
  tiny(random) {
    const size = random.pick([
      { rows: 3, columns: 4 },
      { rows: 2, columns: 5 },
      { rows: 7, columns: 1 },
    ]);
    const fleet = random.pick([[1, 1], [2, 1], [3, 1], [2, 2], [1, 1, 1], ["##/#.", 1], ["###/#.."], ["###/.#."], []]);
    const grid = makeGrid(size, () => (random.chance(0.04) ? random.pick<Given>(["+", "#", "O", "<", "v"]) : null));
    return battleships.blank(size, { fleet, grid, mirror: random.chance(0.3) });
  },
  candidates: (puzzle, dropped) =>
    allGrids(puzzle, [true, false], (start) => dropped === "fleet" || start.filter(Boolean).length <= 5),
  adjust: (moved, symmetry) => ({
    ...moved,
    fleet: moved.fleet.map((ship) =>
      typeof ship === "number" ? ship : shapeToText(transformShape(shapeFromText(ship), symmetry)),
    ),
    grid: moved.grid.map((given) => {
      const side = given && SIDE_OF_END[given];
      return side ? ENDS[transformSide(side, symmetry)] : given;
    }),
  }),
  broken: {
    fleet: "fleet: 2\ngrid: . . .\nsolution: # . #",
    "no-touching": "fleet: 1 1\nrows: 2\ncolumns: 2\nsolution:\n# .\n. #",
    "line-count": "fleet: 1\ntop: 0 1\nrows: 1\nsolution: # .",
    given: "fleet: 2\ngrid: > .\nsolution: # #",
  },
});

test.each([
  ["equal ships are not told apart", "fleet: 1 1\ngrid: . . . .", 3],
  ["an end is no one-cell ship", "fleet: 1\ngrid: < .", 0],
  ["a bent ship is turned", "fleet: ###/#..\nrows: 2\ncolumns: 3", 2],
  ["it is mirrored on request", "fleet: ###/#..\nmirror: yes\nrows: 2\ncolumns: 3", 4],
  ["one ship drawn two ways is one class", "fleet: ##/#. .#/##\nrows: 2\ncolumns: 5", 16],
  ["a ship may touch itself at a corner", "fleet: ###/#.#/##.\nrows: 3\ncolumns: 3", 4],
  ["a bend is no middle piece", "fleet: ##/#.\ngrid:\n+ .\n. .", 0],
  ["a junction is a middle piece", "fleet: ###/.#.\ngrid:\n. + .\n. . .", 1],
  ["a ship longer than the grid", "fleet: 999999\nrows: 9\ncolumns: 9", 0],
  ["more ships than there is room for", `fleet: ${"1 ".repeat(101)}\nrows: 20\ncolumns: 20`, 0],
  ["counts that miss the fleet's total", `fleet: 1-5 1-4 1-3 1-2\ntop: ${"2 ".repeat(18)}\nrows: 18`, 0],
])("%s", (_, text, count) => {
  expect(battleships.count(battleships.parse(text))).toMatchObject({ count, exact: true });
});

test("reads the booklet's signs, and a straight drawing as a length", () => {
  const typed = battleships.parse("fleet: ###, #/#, .../.##/.#.\nmirror: YES\ngrid: ≈ o V ■");
  expect(typed).toMatchObject({ fleet: [3, 2, "##/#."], mirror: true, grid: ["~", "O", "v", "#"] });
});

test.each(["0", "#.#", "#./.#", "##/#", "..", "/"])("%s is no ship", (ship) => {
  expect(() => battleships.parse(`fleet: 2 ${ship}\ngrid: . .`)).toThrow(
    expect.objectContaining({ line: 1, column: 10 }),
  );
});

test("a piece is drawn in its form once its neighbours are decided", () => {
  const puzzle = battleships.parse("fleet: 3\ngrid: . . . .");
  const { solution } = battleships.drawProgress(puzzle, { ...blankMarks(puzzle), cells: ["#", "#", "#", null] });
  expect(solution).toMatchObject([{ symbol: "ship-left" }, { symbol: "ship-middle" }, { symbol: "ship-piece" }]);
});

test("counting corners in a long search for a tight fleet loses no solution", () => {
  const puzzle = battleships.parse("fleet: ##/#. ###/#.. ###/.#. ##/##\nrows: 5\ncolumns: 6");
  const [tuned, plain] = [{}, { plain: true }].map((options) => {
    const model = new Model(options);
    let count = 0;
    model.engine.enumerate(literalsOf(battleships.build(model, puzzle).picture), () => ++count > 0);
    return { count, conflicts: model.engine.conflicts };
  });
  expect(tuned.conflicts).toBeGreaterThan(200);
  expect(plain.count).toBeGreaterThan(0);
  expect(tuned.count).toBe(plain.count);
});
