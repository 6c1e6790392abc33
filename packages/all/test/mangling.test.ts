import { loadGenre } from "@gp/all";
import { PuzzleError, readJson, writeJson } from "@gp/genre";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SOLVED } from "./sheets.js";

const SCRAPS = [
  ...' \n\r\t,;:."-?#@/0x9é\u0301\u0000\ufeff\u2028\u3000[]{}',
  ...[
    "",
    "",
    "\n---\n",
    "\n//",
    "999999",
    "-1",
    "1-300",
    "r0c0",
    "\ud800",
    "\nrows: 3\n",
    "\ngrid:",
    "__proto__",
    "null",
  ],
];

const edits = fc.array(
  fc.record({
    at: fc.nat(100_000),
    cut: fc.oneof(fc.nat(1), fc.nat(1), fc.nat(60)),
    scrap: fc.oneof({ weight: 5, arbitrary: fc.constantFrom(...SCRAPS) }, fc.string({ unit: "binary", maxLength: 3 })),
  }),
  { minLength: 1, maxLength: 3 },
);

const mangled = (clean, changes) =>
  changes.reduce((text, { at, cut, scrap }) => {
    const start = at % (text.length + 1);
    return text.slice(0, start) + scrap + text.slice(start + cut);
  }, clean);

/** Either the text is refused at a place within it, or it gives a sheet that prints, reads back and can be checked. */
function expectSheetOrPlace(genre, text, read) {
  let sheet: ReturnType<typeof genre.read>;
  try {
    sheet = read(text);
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    const line = text.split(/\r\n?|\n/)[error.line - 1];
    expect(error.column).toBeGreaterThan(0);
    expect(error.column).toBeLessThanOrEqual(line.length + 1);
    expect(error.message).not.toMatch(/undefined|NaN|\p{Cc}/u);
    return;
  }
  const printed = genre.read(genre.print(sheet.puzzle, sheet));
  expect([printed.puzzle, printed.solution]).toEqual([sheet.puzzle, sheet.solution]);
  if (sheet.solution === undefined) return;
  for (const { rule } of genre.validate(sheet.puzzle, sheet.solution)) expect(genre.rules).toHaveProperty([rule]);
  expect(genre.checkAnswer(sheet.puzzle, sheet.solution, sheet.answer ?? "")).toBeTypeOf("boolean");
}

describe.each(SOLVED)("$id", ({ genre, text, puzzle, stated }) => {
  test.each([
    ["text", text, (typed) => genre.read(typed)],
    ["JSON", writeJson(genre, { puzzle, ...stated }), (typed) => readJson(typed).read(genre)],
  ])("mangled %s gives a puzzle or a located error", (form, clean, read) => {
    const property = fc.property(edits, (changes) => expectSheetOrPlace(genre, mangled(clean, changes), read));
    fc.assert(property, { seed: 7, numRuns: form === "text" ? 200 : 50 });
  });
});

// Work that grows with the square of the length would take hours on these.
test.each([
  ["arithmetic-square", "grid: ", ".+"],
  ["masyu", "title: ", " "],
  ["masyu", "", "a."],
  ["masyu", "grid:\n", "\t\n"],
  ["lits", "regions: ", "कि"],
  ["crisscross", "words: ", "\u0301\u0316"],
  ["japanese-sums", "numbers: 1\ntop: ", "1,"],
  ["spiral-galaxies", "galaxies: ", "A@"],
])("%s refuses %j followed by a megabyte of %j", async (id, start, repeated) => {
  const genre = await loadGenre(id);
  const text = start + repeated.repeat(999_900 / new TextEncoder().encode(repeated).length);
  expect(() => genre.parse(text)).toThrow(PuzzleError);
});

test.each([
  ["spiral-galaxies", "rows: 2\ncolumns: 2\ngalaxies: r1c1 r2.5c1", 3, 16, /lies outside the 2×2 grid/],
  ["yajilin-regions", "regions: a a\ngrid: 1 0", 2, 9, /a second number, 0, in the region that has one at r1c1/],
  ["magnets", "regions: b b a a a", 1, 14, /the plate at r1c3 has 3 cells/],
  ["ham-sandwiches", "hams: 1\nbreads: 1\ntop: . 1\nrows: 2", 3, 8, /a sandwich needs at least 2/],
  ["battleships", "fleet: 1\ngrid: .\nanswer-rows: 1", 3, 1, /takes no "answer-rows"/],
  ["arithmetic-square", "grid:\n. + . = 3\n+ %\n. + . = 7\n= =\n4 6", 3, 3, /found "%", expected \+, -, \* or \//],
  ["arithmetic-square", "grid:\n. + . = 3\n+ +\n. + .\n= =\n4 6", 4, 6, /found nothing, expected =/],
])("%s refuses %j", async (id, text, line, column, message) => {
  const genre = await loadGenre(id);
  expect(() => genre.parse(text)).toThrow(
    expect.objectContaining({ line, column, message: expect.stringMatching(message) }),
  );
});

test.each([
  ["coins", "coins: 1 2\ngrid: . .\nsolution: 1 ."],
  ["coins", "coins: 1 2\ngrid: . .\nsolution: 1 7"],
  ["fillomino", "grid: . .\nsolution: 0 ."],
  ["countries", "grid: A .\nsolution: A ."],
  ["overlapping-squares", "squares: 2\ngrid: . .\nsolution: 2@r0c9"],
  ["masyu", "grid: . .\nsolution: - -"],
])("in %s, %j is a broken rule and no error", async (id, text) => {
  const genre = await loadGenre(id);
  const { puzzle, solution } = genre.read(text);
  expect(genre.validate(puzzle, solution)).not.toEqual([]);
});
