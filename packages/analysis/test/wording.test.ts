import { loadGenre } from "@gp/all";
import { expect, test } from "vitest";
import { describeFacts } from "../src/reasoning/claims.js";
import { describeClue, describeGrounds, describeSuggestion } from "../src/wording.js";

const SIZE = { rows: 3, columns: 4 };

test.each([
  [[5], "r2c2"],
  [[8, 9, 10, 11], "row 3"],
  [[1, 5, 9], "column 2"],
  [[5, 6, 7], "the cells from r2c2 to r2c4"],
  [[3, 7], "the cells from r1c4 to r2c4"],
  [[5, 2, 6], "the region at r1c3"],
])("the cells %j are %s", (cells, name) => {
  expect(describeGrounds(SIZE, { clues: [], regions: [cells], rules: ["sum"] })).toBe(name);
});

test.each([
  ["masyu", "grid:\n. W\n. .", "the white circle at r1c2"],
  ["coins", "coins: 1 2\ntop: . 4\nleft: . .", "the 4 above column 2"],
])("a clue of %s has a name", async (id, text, name) => {
  const genre = await loadGenre(id);
  expect(genre.clues(genre.parse(text)).map(describeClue)).toEqual([name]);
});

test("like facts are said together", async () => {
  const cells = [".", "o", "."].map((mark, cell) => ({ cell, mark }));
  const joins = [0, 2].map((edge) => ({ edge, joined: false }));
  expect(describeFacts(await loadGenre("masyu"), SIZE, [...cells, ...joins])).toBe(
    "r1c1 and r1c3 are off the loop, r1c2 is on the loop, and the loop does not run from r1c1 to r1c2, nor from r1c2 to r1c3",
  );
});

test("like clues of a fix are said together", async () => {
  const masyu = await loadGenre("masyu");
  const puzzle = masyu.parse("B . B\nW . .");
  expect(describeSuggestion({ puzzle, clues: masyu.clues(puzzle) })).toBe(
    "add the black circle at r1c1 and r1c3; and the white circle at r2c1",
  );
});
