import { loadGenre } from "@gp/all";
import { describe, expect, test } from "vitest";
import { explain, hint } from "../src/index.js";
import { contradictionIn } from "../src/reasoning/contradiction.js";

const battleships = await loadGenre("battleships");
const lits = await loadGenre("lits");
const pills = await loadGenre("pills");
const overlappingSquares = await loadGenre("overlapping-squares");

const walk = (genre, text) => hint(genre, genre.parse(text), { all: true }).steps;
const sentences = (genre, text) => walk(genre, text).map(({ sentence }) => sentence);
const reasons = (genre, text) => explain(genre, genre.parse(text)).reasons.map(({ sentence }) => sentence);

describe("battleships", () => {
  test("totals that miss the fleet are a whole answer, though a search could not prove it", () => {
    const puzzle = battleships.parse("fleet: 4 3 3 2 2 2 1 1 1 1\ntop: 2 2 2 2 2 2 2 2 2 1\nrows: 10");
    expect(explain(battleships, puzzle)).toMatchObject({
      partial: false,
      conflict: { rules: ["fleet", "line-count"] },
      reasons: [{ sentence: "The columns add up to 19, but the fleet has 20 ship pieces." }],
    });
  });

  test("columns that add up to 19 are set against a fleet of 20", () => {
    const text = "fleet: 4 3 3 2 2 2 1 1 1 1\ntop: 4 1 3 1 2 2 1 2 2 1\nleft: 4 0 4 0 3 0 3 1 3 2";
    expect(reasons(battleships, text)).toEqual(["The columns add up to 19, but the fleet has 20 ship pieces."]);
  });

  test("each 0 is visited once", () => {
    const told = sentences(battleships, battleships.definition.example);
    for (const row of [2, 4]) expect(told.filter((each) => each.includes(`Row ${row} `))).toHaveLength(1);
  });

  test("a nearly full line keeps pieces away from its sides", () => {
    expect(walk(battleships, "fleet: 3 1 1\nleft: 3 . .\ncolumns: 4")[0]).toMatchObject({
      technique: "crowded line",
      sentence:
        "Row 1 needs 3 ship pieces from 4 open cells, and can spare only 1. A ship piece at r2c2 or r2c3 would touch two of them at its corners, so r2c2 and r2c3 are sea.",
    });
  });

  test("long ships are shared out among the lines", () => {
    const text = "fleet: 3 3 3 1\ntop: 1 1 1 1 1 1 1 1 1 1\nleft: 4 0 4 0 2";
    const puzzle = battleships.parse(text);
    expect(contradictionIn(battleships, puzzle, Infinity, "alone")).toMatchObject([
      {
        sentence:
          "3 ships of length 3 or more are still to be placed, and the lines' totals leave room for only 1 in row 1 and 1 in row 3, and none elsewhere.",
      },
    ]);
  });
});

describe("lits", () => {
  test.each([
    ["a a a a b", "The region at r1c5 has only 1 cell, so it is too small for a tetromino."],
    ["a a\na a", "No L, I, T or S fits in the region at r1c1."],
  ])("%j is told why it has no solution", (text, sentence) => {
    expect(reasons(lits, text)).toEqual([sentence]);
  });

  test("a shape names the places that it rules out next door", () => {
    expect(sentences(lits, lits.definition.example).join(" ")).toContain(
      "The L at r3c1–r5c1 and r3c2 may not touch another L, which rules out 1 place in the region at r3c3 (the L at r3c3 and r4c3–r4c5).",
    );
  });

  test.each([
    "a a a b b\na a b b b\na c c c b\nc c c b b",
    "a a a b b b\na a a a b b\nc c d b b e\nc d d d d e\nc e e e d e\ne e e e e e",
  ])("an ambiguous %j is offered moved borders that leave one solution", (text) => {
    const puzzle = lits.parse(text);
    const { status, suggestions } = explain(lits, puzzle);
    expect(status).toBe("multiple");
    expect(suggestions.length).toBeGreaterThan(0);
    for (const { moves, puzzle: fixed, solution } of suggestions) {
      const regions = [...puzzle.regions];
      for (const { cell, towards } of moves) regions[cell] = regions[towards];
      expect(regions.map((each) => regions.indexOf(each))).toEqual(
        fixed.regions.map((each) => fixed.regions.indexOf(each)),
      );
      expect(lits.solve(fixed)).toMatchObject({ status: "unique", solution });
    }
  });
});

test.each([
  ["pills: 5\ngrid: 1 1 1 1", "No place for a pill holds 5 dots."],
  ["pills: 3\nleft: 2\ngrid: 1 1 1 1", "The rows add up to 2, but the pills have 3 dots."],
])("pills: %j is told why it has no solution", (text, sentence) => {
  expect(reasons(pills, text)).toEqual([sentence]);
});

describe("overlapping-squares", () => {
  test("a step draws the squares that it mentions, and no others", () => {
    const puzzle = overlappingSquares.parse(overlappingSquares.definition.example);
    let drawn = 0;
    for (const { sentence, progress, facts } of hint(overlappingSquares, puzzle, { all: true }).steps) {
      for (const { cell, mark } of facts.filter(({ mark }) => mark !== ".")) {
        const corner = `r${Math.floor(cell / puzzle.columns) + 1}c${(cell % puzzle.columns) + 1}`;
        expect(sentence).toContain(`${mark}×${mark} square lies at ${corner}–`);
        drawn++;
      }
      expect(progress.cells.filter((mark) => typeof mark === "number")).toHaveLength(drawn);
    }
    expect(drawn).toBe(4);
  });

  test("a square keeps out of the way of one that has few places", () => {
    const [first] = walk(overlappingSquares, "squares: 2 3\ngrid:\n. . . .\n. 5 . .\n. . . .\n. . . .");
    expect(first.technique).toBe("in the way");
    expect(first.sentence).toContain("It takes every 2×2 square that is not yet drawn");
  });
});
