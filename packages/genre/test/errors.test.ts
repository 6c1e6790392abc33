import { expect, test } from "vitest";
import { circles, faultOf, rooms, sums } from "./toys.js";

test.each([
  ["", "1:1 found nothing, expected a puzzle"],
  ["grid:\n  . W\n  Q .", '3:3 found "Q", expected W or B, or "." for none'],
  ["grid:\r\n..W\r\n.Q.", '3:2 found "Q", expected W or B, or "." for none'],
  ["grid:\nW;; Q\n;;", '2:5 found "Q", expected W or B, or "." for none'],
  ["grid: . \u001b", '1:9 found "\\u{1b}", expected W or B, or "." for none'],
  ["grid:\n. . .\n. .\n. . .", '3:4 row 2 of "grid" has 2 cells, expected 3'],
  ["grid:\n. . .\n. .\n. .", '2:5 row 1 of "grid" has 3 cells, expected 2'],
  ["grid:\nW\t\t\n\tB\nW\t\t", '3:3 row 2 of "grid" has 2 cells, expected 3'],
  ["grid: W\n  tilte: x", '2:3 unknown field "tilte": the nearest is "title"'],
  ["gird: W", '1:1 unknown field "gird": the nearest is "grid"'],
  ["grid: W\nGRID: B", '2:1 the field "grid" is repeated'],
  ["genre: rings\ngrid: W\ngenre: rings", '3:1 the field "genre" is repeated: put a line of --- between two puzzles'],
  ["genre: tapa\ngrid: W", '1:8 found the genre "tapa", expected "two-circles"'],
  ["grid: W\n---\ngrid: B", "3:1 a second puzzle starts here: read a round with splitPuzzles"],
  ["https://example.org/p\ngrid: W", '1:1 found a link, expected a field: give a link by itself, or after "source:"'],
  ["author\ngrid: W", '1:1 "author" is either "author:" without its colon, or a title: write "title:" before a title'],
  ["One\nTwo\ngrid: W", '2:1 found "Two", expected a field such as "title:"'],
  ["rows: 2\ngrid: W B", '2:1 "grid" shows 1 row, but "rows" shows 2'],
  ["rows: 2", '1:1 the size is not known: expected a grid, or "columns"'],
  ["grid: W\nanswer-rows: 1 2", '2:16 "2" lies outside the 1×1 grid'],
  ["grid: W\nanswer-rows: 1 1", '2:16 "1" is listed twice, expected each once'],
  ["grid: W\nanswer-cells: r1c1", '2:1 Circles (Two) takes no "answer-cells": its key is read by rows'],
  ["grid: W B\nsolution: F 7\nL J", '2:1 "solution" is 2×2, but the puzzle is 1×2'],
])("%j", (text, fault) => {
  expect(faultOf(() => circles.parse(text))).toBe(fault);
});

test.each([
  ["numbers: 7-1", '1:10 found "7-1", expected a range from its lowest number to its highest'],
  ["numbers: 1-3 2", '1:14 "2" is listed twice, expected each once'],
  ["top: 1 2.5", '1:8 found "2.5", expected a whole number from 0 to 999999, or "." for none'],
  ["top:\nleft: 1", '1:1 found nothing, expected a clue or "." for each of the columns'],
  ["top: 1 2 3\ngrid: . .", '2:1 "grid" shows 2 columns, but "top" shows 3'],
])("%j", (text, fault) => {
  expect(faultOf(() => sums.parse(text))).toBe(fault);
});

test("a field that is like no other gets the list of fields", () => {
  expect(faultOf(() => rooms.parse("regions: a\nzzzzzzzz: 1"))).toMatch(
    /^2:1 unknown field.*the fields are regions, genre,/,
  );
});

test("a field that the genre needs is asked for", () => {
  expect(faultOf(() => rooms.parse("\ngenre: rooms"))).toBe('2:1 Rooms needs the field "regions"');
});

test("a supplied field fills a gap, never overrides, and is named in its faults", () => {
  expect(sums.read("top: 1", { Top: "2", left: "3" }).puzzle).toMatchObject({ top: [1], left: [3] });
  expect(faultOf(() => sums.read("top: 1", { left: "3", numbers: "1 x" }))).toBe(
    '1:1 in "numbers": found "x", expected a whole number from 0 to 999999',
  );
  expect(faultOf(() => sums.read("top: 1", { lfet: "3" }))).toBe('1:1 unknown field "lfet": the nearest is "left"');
  expect(faultOf(() => sums.read("\ntop: x", { left: "3" }))).toMatch(/^2:6 found "x"/);
});

test.each([
  ["rows", circles, "W\n".repeat(201), "201:1 too many rows: the limit is 200"],
  ["columns", circles, "W ".repeat(201), "1:401 too many columns: the limit is 200"],
  ["columns without spaces", circles, "W".repeat(5000), "1:201 too many columns: the limit is 200"],
  ["labels without spaces", rooms, "a".repeat(5000), "1:201 too many columns: the limit is 200"],
  ["outside clues", sums, "top: 1-201", "1:6 too many columns: the limit is 200"],
  ["a stated size", circles, "rows: 201", '1:7 found "201", expected a whole number from 1 to 200'],
  ["one genre", sums, "rows: 51\ncolumns: 1", "1:1 too large: the limit for Sums is 50 rows or columns"],
  ["a range", sums, "numbers: 1-999999999", "1:10 the list is too long: the limit is 40000 items"],
  ["bytes", circles, `title: ${"é".repeat(500_000)}`, "1:1 the puzzle is too long: the limit is 1 MB"],
  ["accents", circles, `title: e${"\u0301".repeat(31)}`, "1:9 too many accents on one character: the limit is 30"],
])("the limit on %s", (_, genre, text, fault) => {
  expect(faultOf(() => genre.parse(text))).toBe(fault);
});

test("the largest grid is read", () => {
  expect(circles.parse(`${"W ".repeat(200)}\n`.repeat(200)).grid).toHaveLength(40_000);
});
