import { loadGenre } from "@gp/all";
import { expect, test } from "vitest";
import { audit, explain, grade, hint, likelySlip, readAnswers, score } from "../src/index.js";

const [masyu, lits, tapa] = await Promise.all(["masyu", "lits", "tapa"].map((id) => loadGenre(id)));
const { puzzle, solution } = masyu.read(`points: 42\n${masyu.definition.example}`);

test.each([
  ["LIIIIL, IIXLLI", "the rows are swapped"],
  ["ILIILI, LIIIIL", "this is row 5, not row 4"],
  ["IIXLLILIIXIL", "row 6 is one character off, at place 4"],
  ["ILLXII, LIIIIL", "row 4 is read backwards"],
  ["IXILLI, LIIIIL", "places 2 and 3 swapped"],
  ["IIXLL, LIIIIL", "row 4 has 5 characters, not 6"],
  ["IIXLLI", "it has 1 row, not 2"],
  ["LLXIIL, ILLLLI", "the right pattern"],
])("the slip in %s", (typed, slip) => {
  expect(masyu.checkAnswer(puzzle, solution, typed)).toBe(false);
  expect(likelySlip(masyu, puzzle, solution, typed)).toContain(slip);
});

test("only a right key earns the points", () => {
  const marks = ["iixlli liiiil", "IIXLLI, LIIIII", undefined].map((typed) => score(masyu, puzzle, typed));
  expect(marks.map(({ status, points }) => [status, points])).toEqual([
    ["right", 42],
    ["wrong", 0],
    ["unanswered", 0],
  ]);
  expect(score(masyu, masyu.parse("rows: 3\ncolumns: 3"), "LIL").status).toBe("multiple");
});

test("answers come in order, or by number", () => {
  expect(readAnswers(["// mine", "AB", "", "-", "12, 34", ""], 4)).toEqual(["AB", undefined, undefined, "12, 34"]);
  expect(readAnswers(["3: AB", "", "1. 12"], 3)).toEqual(["12", undefined, "AB"]);
  expect(() => readAnswers(["1: AB", "CD"], 2)).toThrow("before every key");
  expect(() => readAnswers(["1: AB", "1: CD"], 2)).toThrow("second key");
  expect(() => readAnswers(["AB", "CD"], 1)).toThrow("the round has 1 puzzle");
});

test("a key that is settled early gets a warning, and one that is settled last does not", () => {
  const warningsFor = (row) =>
    audit(tapa, { puzzle: { ...tapa.parse(tapa.definition.example), answerRows: [row], points: "5" } }).warnings;
  const { settledAt } = grade(tapa, tapa.parse(tapa.definition.example));
  expect(warningsFor(Math.floor(settledAt.indexOf(1) / 6))).toEqual([]);
  const early = tapa.parse("grid:\n0 0 0\n. . .\n. . .\n. 8 .\n. . .\nanswer-rows: 1\npoints: 5");
  expect(audit(tapa, { puzzle: early }).warnings).toEqual([
    expect.stringContaining("easy to guess"),
    expect.stringContaining("weak"),
  ]);
});

test("a genre without clues is explained by rules and regions", () => {
  expect(explain(lits, lits.parse("a a a a b b b b")).conflict).toMatchObject({
    clues: [],
    rules: ["tetromino", "different-shapes"],
  });
  expect(explain(lits, lits.parse("a a a a b")).conflict.regions).toEqual([[4]]);
  expect(explain(lits, lits.parse("a a a a a"))).toMatchObject({
    open: [0, 4],
    openRegions: [[0, 1, 2, 3, 4]],
    suggestion: undefined,
  });
});

test("with several solutions, hints stop at what is forced, and marks that cannot all stand are a mistake", () => {
  const row = tapa.parse(". . .");
  expect(hint(tapa, row, { all: true })).toEqual({ status: "stuck", steps: [] });
  const { progress } = tapa.read("grid: . . .\nprogress: # . #");
  expect(hint(tapa, row, { progress }).mistake.cells).toEqual([0, 1, 2]);
});

test("out of time is said, not hidden", () => {
  expect(explain(masyu, puzzle, { timeoutMs: -1 })).toEqual({ status: "timeout", partial: true });
  expect(hint(masyu, puzzle, { timeoutMs: -1 }).status).toBe("timeout");
  expect(audit(masyu, { puzzle }, { timeoutMs: -1 }).partial).toBe(true);
});
