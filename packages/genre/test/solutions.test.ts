import { keysMatch } from "@gp/genre/rules";
import { describe, expect, test } from "vitest";
import { circles, faultOf, rooms, sums } from "./toys.js";

const SQUARE = "rows: 2\ncolumns: 2\n";

test.each(["┌ ─ ┐\n└ ─ ┘", "F - 7\nL - J", "f-7\nl-j", "F\t-\t7\nL\t-\tJ"])("a loop: %j", (text) => {
  expect(circles.parseSolution({ rows: 2, columns: 3 }, text)).toEqual([..."┌─┐└─┘"]);
});

test("the puzzle's size settles how a solution is cut", () => {
  expect(sums.parseSolution({ rows: 2, columns: 2 }, "12\n34")).toEqual([1, 2, 3, 4]);
  expect(sums.parseSolution({ rows: 2, columns: 1 }, "12\n34")).toEqual([12, 34]);
});

test("partitions are equal whatever their labels", () => {
  const size = { rows: 2, columns: 2 };
  expect(rooms.parseSolution(size, "xx\nyx")).toEqual(rooms.parseSolution(size, "B2 B2\nA B2"));
  expect(faultOf(() => rooms.parseSolution({ rows: 2, columns: 3 }, "xxx\ny"))).toBe(
    '2:2 row 2 of "solution" has 1 cell, expected 3',
  );
});

describe("progress", () => {
  test("tells an empty cell from an undecided one", () => {
    expect(sums.read(`${SQUARE}progress:\n1 ?\n. ?`).progress.cells).toEqual([1, null, ".", null]);
    expect(sums.read(`${SQUARE}progress:\n1;\n.;`).progress.cells).toEqual([1, null, ".", null]);
  });

  test("a loop piece decides all its edges, and a join one", () => {
    const { cells, joins } = circles.read(`${SQUARE}progress:\nF ?\no-r ?+U`).progress;
    expect(cells).toEqual(["o", null, "o", null]);
    expect(joins).toEqual([true, true, null, true, false, null, null, null]);
  });

  test("labels join and part their cells", () => {
    const { joins } = rooms.read("regions:\na a\na a\nprogress:\nx x\ny ?").progress;
    expect(joins).toEqual([true, false, null, null, null, null, null, null]);
  });

  test("is printed as it is read", () => {
    const sheet = circles.read(`${SQUARE}progress:\nF ?\no-R ?+U`);
    expect(circles.read(circles.print(sheet.puzzle, sheet))).toEqual(sheet);
  });

  test.each([
    ["?+U ?\n? ?", "4:1 r1c1 leads up, out of the grid"],
    ["?+R ?-L\n? ?", '4:5 r1c2 both does and does not lead left: write "?" for a cell that is undecided'],
  ])("refuses %j", (rows, fault) => {
    expect(faultOf(() => circles.read(`${SQUARE}progress:\n${rows}`))).toBe(fault);
  });
});

test.each([
  ["ilx, xli", "", true],
  ["I L X X L I", "", true],
  ["ＩＬＸ、ＸＬＩ", "", true],
  ["IL, XXLI", "", false],
  ["ILX", "", false],
  ["120, 021", "", false],
  ["120, 021", "ILX", true],
  ["120, 012", "ILX", false],
  ["110, 011", "ILX", false],
  ["LIX, XIL", "ILX", false],
  ["", "ILX", false],
])("the typed key %j, with the free letters %j: %s", (typed, freeLetters, isRight) => {
  expect(keysMatch(typed, "ILX, XLI", freeLetters)).toBe(isRight);
});
