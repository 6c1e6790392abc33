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

testGenre(hamSandwiches, {
  boards: 25,
  tiny(random) {
    const [side, hams, breads] = random.pick(SETS);
    return hamSandwiches.blank({ rows: side, columns: side }, { hams, breads });
  },
  // Only grids with too many of a sign in a line are left out.
  candidates: ({ rows, columns, hams, breads }) =>
    allGrids({ rows, columns }, ["H", "B", "."], (start) => {
      const last = start.length - 1;
      const most = { H: hams, B: breads, ".": columns - hams - breads }[start[last]];
      const inRow = start.slice(last - (last % columns));
      const inColumn = start.filter((_, cell) => cell % columns === last % columns);
      return [inRow, inColumn].every((line) => line.filter((sign) => sign === start[last]).length <= most);
    }),
  broken: {
    set: "hams: 1\nbreads: 0\ngrid: .\nsolution: B",
    sandwich: "hams: 0\nbreads: 2\ntop: 1 .\nrows: 2\nsolution:\nB B\nB B",
    given: "hams: 1\nbreads: 0\ngrid: x\nsolution: H",
  },
});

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
