import { genreOfText, loadGenre } from "@gp/all";
import { readJson, writeJson } from "@gp/genre";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cleanFiles, SOLVED } from "./sheets.js";

const PROSE = ["genre", "title", "author", "source", "points", "answer"];
const OUTSIDE = /^(top|bottom|left|right)/;

const BOOKLET_SIGNS = {
  "arithmetic-square": { "*": "×", "/": "÷", "-": "−", "<=": "≤", ">=": "≥" },
  battleships: { "~": "≈", "#": "■" },
  masyu: { W: "○", B: "●" },
  "no-set-in-a-row": { A: "△", B: "□", C: "○" },
  "starry-road": { "*": "★" },
  tapa: { "#": "■" },
  "yajilin-regions": { "#": "■" },
};
const LOOP_LETTERS = { "─": "-", "│": "|", "┌": "F", "┐": "7", "└": "L", "┘": "J" };

const wide = (text) => text.replace(/[!-~]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0));

const NAMES = [
  (name) => name,
  (name) => name.toUpperCase(),
  (name) => name.replaceAll("-", " "),
  (name) => `${name.replaceAll("-", "_")} `,
  wide,
];

const ways = fc.record({
  name: fc.constantFrom(...NAMES),
  cells: fc.constantFrom(" ", "   ", "\u00a0", "\u3000", "\t", ";", ",", ""),
  items: fc.constantFrom(" ", ", ", ",", "\t"),
  empty: fc.constantFrom(".", "_", "·", "-"),
  dash: fc.constantFrom("-", "–", "—", "−"),
  symbols: fc.constantFrom("clean", "small", "wide", "booklet"),
  indent: fc.constantFrom("", "  ", "\t"),
  lineEnd: fc.constantFrom("\n", "\r\n", "\r", "  \n", "\n\n", "\n// a remark\n"),
  start: fc.constantFrom("", "\ufeff", "---\n", "\n\n"),
  end: fc.constantFrom("", "\n", "\n---\n"),
  genre: fc.nat(),
  bareTitle: fc.boolean(),
  decomposed: fc.boolean(),
});

/** Writes a clean file again in one of the ways that people type it. */
function typed(clean, genre, way) {
  const { input } = genre.definition.solution;
  const isArithmetic = genre.id === "arithmetic-square";
  const symbol = (text, field) => {
    const isLabel = field === "regions" || (field === "solution" && input === "borders");
    const dashMeansMore = genre.id === "magnets" || isArithmetic || (field !== "grid" && input === "loop");
    if (text === ".") return way.empty === "-" && dashMeansMore ? text : way.empty;
    if (way.symbols === "wide") return wide(text);
    if (isLabel || way.symbols === "clean") return text;
    return way.symbols === "small"
      ? text.toLowerCase()
      : (BOOKLET_SIGNS[genre.id]?.[text] ?? LOOP_LETTERS[text] ?? text);
  };
  const table = (rows, field) => {
    const isSheet = /[\t;,]/.test(way.cells);
    // A spreadsheet's blank cell is undecided in `progress`, and not empty.
    const blank = field === "progress" ? "?" : ".";
    const cell = (text) =>
      isSheet && text === blank ? "" : isSheet && text.includes(",") ? `"${text}"` : symbol(text, field);
    const between = way.cells === "" && rows.flat().some(({ length }) => length > 1) ? " " : way.cells;
    const lines = rows.map((row) => (isSheet ? "" : way.indent) + row.map(cell).join(between));
    // Digits alone are a clean column of numbers, and three dashes are a separator.
    const readsOtherwise = between === "" && lines.some((line) => /^\s*([\d０-９?？]+|---)$/.test(line));
    return readsOtherwise ? rows.map((row) => row.map(cell).join(" ")) : lines;
  };
  const list = (items, field) => {
    const between = genre.id === "japanese-sums" && OUTSIDE.test(field) && way.items !== "\t" ? " " : way.items;
    const item = (text) => (text === "." && between === "\t" ? "" : symbol(text, field).replace(/(?<=\d)-/, way.dash));
    return items.map(item).join(between);
  };
  const names = [genre.id, genre.name, ...(genre.definition.aliases ?? [])];
  const fields = clean.split(/^(?=\S)/m).map((text) => {
    const [, field, value] = /^([\w-]+):(.*)$/s.exec(text);
    const rows = value
      .trim()
      .split("\n")
      .map((line) => line.trim().split(/ +/));
    const start = `${way.name(field)}:`;
    if (field === "genre") return [`${start} ${way.name(names[way.genre % names.length])}`];
    if (PROSE.includes(field)) return [`${start} ${value.trim()}`];
    const isGrid = ["grid", "regions", "progress"].includes(field) || (field === "solution" && input !== "placements");
    return isGrid ? [start, ...table(rows, field)] : [`${start} ${list(rows.flat(), field)}`];
  });
  if (way.bareTitle) fields.unshift([fields.splice(1, 1)[0][0].split(": ")[1]]);
  const text = way.start + fields.flat().join(way.lineEnd) + way.end;
  return way.decomposed ? text.normalize("NFD") : text;
}

describe.each(SOLVED)("$id", (solved) => {
  const { genre } = solved;

  test("every way of typing a file gives the same puzzle, solution and progress", async () => {
    const property = fc.asyncProperty(cleanFiles(solved), ways, async (clean, way) => {
      const text = typed(clean, genre, way);
      expect(await genreOfText(text)).toBe(genre);
      const sheet = genre.read(text);
      expect(genre.print(sheet.puzzle, sheet), text).toBe(clean);
    });
    await fc.assert(property, { seed: 5, numRuns: 80, endOnFailure: true });
  });

  test("the JSON form is read back", () => {
    const property = fc.property(cleanFiles(solved), (clean) => {
      const sheet = genre.read(clean);
      expect(readJson(writeJson(genre, sheet)).read(genre)).toEqual(sheet);
    });
    fc.assert(property, { seed: 5, numRuns: 10 });
  });
});

test.each([
  ["Yajilin (Regions)", "yajilin-regions"],
  ["regional yajilin", "yajilin-regions"],
  ["Tapa (Shape Division)", "tapa-shape-division"],
  ["galaxies", "spiral-galaxies"],
  ["Tentaisho", "spiral-galaxies"],
  ["battleship", "battleships"],
  ["PEARL", "masyu"],
])("%s is %s", async (name, id) => {
  expect((await loadGenre(name)).id).toBe(id);
});

test.each([
  ["tapa", '12 .\n. "3,?"', "1,2 .\n. 3,?"],
  ["tapa", '"1, 2",\n,3', "1,2 .\n. 3"],
  ["lits", "aaab\n.abb", "a a a b\n. a b b"],
  ["yajilin-regions", "regions:\naab\nabb\ngrid:\n1..\n...", "regions:\na a b\na b b\ngrid:\n1 . .\n. . ."],
  ["crisscross", "words: e\u0301te\u0301\ngrid: ..e\u0301", "words: ÉTÉ\ngrid: . . É"],
  ["arithmetic-square", "·+·≤−6/4\n×÷\n·x4=8\n=≥\n38", ". + . <= -3/2\n* /\n. * 4 = 8\n= >=\n3 8"],
  ["magnets", "regions: a a b b\nsolution: + − x x", "regions: a a b b\nsolution: + - . ."],
  ["ham-sandwiches", "hams: 0\nbreads: 1\ngrid: . x\nsolution: b x", "hams: 0\nbreads: 1\ngrid: . x\nsolution: B ."],
])("%s reads %j", async (id, text, clean) => {
  const genre = await loadGenre(id);
  expect(genre.read(text)).toEqual(genre.read(clean));
});

test("an empty list survives the JSON form", async () => {
  const genre = await loadGenre("overlapping-squares");
  const sheet = genre.read("squares:\ngrid: 0\nsolution:");
  expect(readJson(writeJson(genre, sheet)).read(genre)).toEqual(sheet);
});
