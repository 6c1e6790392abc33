import { readJson, writeJson } from "@gp/genre/rules";
import { expect, test } from "vitest";
import { circles, faultOf, sums } from "./toys.js";

/** Files like this one are stored by users. It must never be edited. */
const VERSION_1 =
  '{"format":"gp","version":1,"genre":"sums","title":"One","points":"5","numbers":"1-4","top":["4","."],' +
  '"grid":[["1","."],[".","."]],"answer-rows":"2","progress":[["1","?"],["?","."]],"solution":[["1","2"],["3","."]],"answer":"3X"}';

const TEXT = `genre: sums
title: One
points: 5
numbers: 1-4
top: 4 .
grid:
  1 .
  . .
answer-rows: 2
progress:
  1 ?
  ? .
solution:
  1 2
  3 .
answer: 3X
`;

test("version 1 is read and written", () => {
  expect(readJson(VERSION_1).genre).toBe("sums");
  expect(readJson(`\ufeff${VERSION_1}`).read(sums)).toEqual(sums.read(TEXT));
  expect(writeJson(sums, sums.read(TEXT))).toBe(VERSION_1);
});

const withFields = (fields) => `{"format":"gp","version":1,"genre":"sums",\n${fields}}`;

test("numbers need no quotes, and its own fields win over supplied ones", () => {
  const { puzzle } = readJson(withFields('"top":[1,2],"rows":1')).read(sums, { TOP: "3 4", numbers: "5" });
  expect(puzzle).toMatchObject({ rows: 1, top: [1, 2], numbers: [5] });
});

test.each([
  ['{"format":"gp",\n "version" 1}', "2:12 found broken JSON"],
  ["null", '1:1 this JSON is no puzzle: expected "format": "gp"'],
  ['{"format":"gp","version":2}', "1:16 found version 2, expected version 1 of the JSON form"],
  [withFields('"top":[null]'), '2:1 expected "top" to be text, a list of items, or a list of rows'],
  [withFields('"top":[1],"Top":[2]'), '2:11 the field "Top" is repeated'],
  [withFields('"gird":[[1]]'), '2:1 unknown field "gird": the nearest is "grid"'],
  [
    withFields('"grid":[[1],["x"]]'),
    '2:1 in "grid", row 2: found "x", expected a whole number from 0 to 999999, or "." for none',
  ],
])("%s", (text, fault) => {
  expect(faultOf(() => readJson(text).read(sums))).toBe(fault);
});

test("it is not read as another genre", () => {
  expect(faultOf(() => readJson(VERSION_1).read(circles))).toBe('1:28 found the genre "sums", expected "two-circles"');
});

test("deep nesting is a fault like any other", () => {
  const nested = `${"[".repeat(100_000)}${"]".repeat(100_000)}`;
  expect(faultOf(() => readJson(`{"format":"gp","version":${nested}}`))).toMatch(/found no version number/);
});
