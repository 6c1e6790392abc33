import { loadGenre } from "@gp/all";
import { expect, test } from "vitest";
import { describeClue, describeFacts, describeGrounds } from "../src/wording.js";

const SIZE = { rows: 3, columns: 4 };

test.each([
  [[5], "r2c2"],
  [[8, 9, 10, 11], "row 3"],
  [[1, 5, 9], "column 2"],
  [[5, 6, 7], "the cells from r2c2 to r2c4"],
  [[3, 7], "the cells from r1c4 to r2c4"],
  [[5, 2, 6], "the region at r1c3"],
])("the cells %j are %s", (cells, name) => {
  expect(describeGrounds(SIZE, { clues: [], regions: [cells], rules: ["sum"] })).toBe(`${name}, and the rule sum`);
});

test.each([
  ["r2c3", "4 at r2c3"],
  ["top 3", "4 above column 3"],
  ["left-minus 2", "4 (minus) left of row 2"],
])("a clue at %s is %s", (place, name) => {
  expect(describeClue({ text: "4", place })).toBe(name);
});

test("like facts are said together", async () => {
  const cells = [".", "o", "."].map((mark, cell) => ({ cell, mark }));
  const joins = [0, 2].map((edge) => ({ edge, joined: false }));
  expect(describeFacts(await loadGenre("masyu"), SIZE, [...cells, ...joins])).toBe(
    "r1c1 and r1c3 are off the loop; r1c2 is on the loop; the loop does not run between r1c1 and r1c2, or between r1c2 and r1c3",
  );
});
