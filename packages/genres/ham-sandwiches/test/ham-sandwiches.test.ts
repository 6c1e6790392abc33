import { seededRandom } from "@gp/grid";
import { FOR_HINTS, literalsOf, Model } from "@gp/solver";
import { allGrids, testGenre } from "@gp/testkit";
import { expect, test } from "vitest";
import { hamSandwiches } from "../src/index.js";

const SETS = [
  [3, 1, 2],
  [3, 0, 2],
  [3, 1, 1],
  [3, 2, 2],
  [4, 1, 2],
  [4, 1, 2],
  [4, 2, 2],
  [4, 1, 3],
];

const SIGNS = ["H", "B", "."];

/** Only grids with too many of a sign in a line are left out. */
const withSets = ({ rows, columns, hams, breads }) =>
  allGrids({ rows, columns }, SIGNS, (start) => {
    const last = start.length - 1;
    const most = { H: hams, B: breads, ".": columns - hams - breads }[start[last]];
    const inRow = start.slice(last - (last % columns));
    const inColumn = start.filter((_, cell) => cell % columns === last % columns);
    return [inRow, inColumn].every((line) => line.filter((sign) => sign === start[last]).length <= most);
  });

const withGivens = (puzzle) =>
  allGrids(puzzle, SIGNS, (start) =>
    [null, start.at(-1) === "." ? "x" : start.at(-1)].includes(puzzle.grid[start.length - 1]),
  );

const blankOf = ([side, hams, breads]) => hamSandwiches.blank({ rows: side, columns: side }, { hams, breads });

testGenre(hamSandwiches, {
  boards: 25,
  // Without the rule of the sets, more than eight open cells are too many to go through.
  tiny(random) {
    const blank = blankOf(random.pick(SETS));
    const filled = random.pick([...withSets(blank), new Array(blank.grid.length).fill("B")]);
    const grid = filled.map((sign, cell) => (cell < 8 ? null : sign === "." ? "x" : sign));
    return { ...blank, grid };
  },
  candidates: (puzzle, dropped) => (dropped === "set" ? withGivens(puzzle) : withSets(puzzle)),
  broken: {
    set: "hams: 1\nbreads: 0\ngrid: .\nsolution: B",
    sandwich: "hams: 0\nbreads: 2\ntop: 1 .\nrows: 2\nsolution:\nB B\nB B",
    given: "hams: 1\nbreads: 0\ngrid: x\nsolution: H",
  },
});

test.each(SETS.filter(([side]) => side === 4))(
  "a side of %i with %i hams, %i breads and no givens is counted as the validator counts it",
  (...set) => {
    const blank = blankOf(set);
    const all = [...withSets(blank)];
    const random = seededRandom(1);
    for (let round = 0; round < 6; round++) {
      const full = hamSandwiches.withAllClues(blank, random.pick(all));
      const kept = hamSandwiches.clues(full).filter(({ field }) => field !== "grid" && random.chance(0.3));
      const puzzle = hamSandwiches.withClues(blank, full, kept);
      const accepted = all.filter((each) => hamSandwiches.validate(puzzle, each).length === 0).length;
      const model = new Model(FOR_HINTS);
      const { picture } = hamSandwiches.build(model, puzzle);
      for (const premise of model.premises.keys()) model.require(premise);
      let withPatterns = 0;
      model.engine.enumerate(literalsOf(picture), () => ++withPatterns > 0);
      expect([hamSandwiches.count(puzzle).count, withPatterns], hamSandwiches.print(puzzle)).toEqual([
        accepted,
        accepted,
      ]);
    }
  },
);

const withFirstRow = (row, clues) => hamSandwiches.parse(`${clues}\ngrid:\n${row}\n${". . . . .\n".repeat(4)}`);

test.each([
  [
    "the two ends see different sandwiches",
    "B H H B B",
    "hams: 2\nbreads: 3\nleft: 2 . . . .\nright: 0 . . . .",
    "multiple",
  ],
  ["a later sandwich does not count", "B H H B B", "hams: 2\nbreads: 3\nright: 2 . . . .", "none"],
  ["empty cells between the breads count for nothing", "B x H x B", "hams: 1\nbreads: 2\nleft: 1 . . . .", "multiple"],
  ["more food than cells cannot work", ". . . . .", "hams: 999999\nbreads: 2", "none"],
  ["a clue beyond the hams cannot work", ". . . . .", "hams: 2\nbreads: 2\nleft: 999999 . . . .", "none"],
])("%s", (_, row, clues, status) => {
  expect(hamSandwiches.solve(withFirstRow(row, clues)).status).toBe(status);
});

test.each(["hams: 1\nbreads: 2", "hams: 0\nbreads: 0"])("a grid that is not square has no solution: %j", (set) => {
  expect(hamSandwiches.solve(hamSandwiches.parse(`${set}\nrows: 3\ncolumns: 4`)).status).toBe("none");
});

test("a clue with fewer than two breads is an error with its place", () => {
  expect(() => hamSandwiches.parse("hams: 1\nbreads: 1\nrows: 2\nbottom: . 0")).toThrow(
    expect.objectContaining({ message: expect.stringContaining("at least 2"), line: 4, column: 11 }),
  );
});

test("a key may use other characters, if they are distinct", () => {
  const { puzzle, solution } = hamSandwiches.read(hamSandwiches.definition.example);
  expect(hamSandwiches.checkAnswer(puzzle, solution, "102122, 221021")).toBe(true);
  expect(hamSandwiches.checkAnswer(puzzle, solution, "112122, 221121")).toBe(false);
});
