import { graphemes, splitPuzzles, statedGenre } from "@gp/genre/rules";
import { describe, expect, test } from "vitest";
import { circles, faultOf, rooms, sums } from "./toys.js";

describe("a grid", () => {
  test.each([
    ["in the clean form", "genre: two-circles\ngrid:\n  . . .\n  W . B\n"],
    ["bare", ". . .\nW . B"],
    ["starting on the line of its name", "grid: . . .\nW . B"],
    ["with comments and blank lines", "// top\n\ngrid:\n. . .\n\n  // between\n \nW . B\n\n"],
    ["between separators", "\ufeff---\r\ngrid:\r. . .\r\nW . B\r\n --- \r\n"],
    ["under another name", "GENRE : circles (two)\nGrid\t:\n. . .\nw . b"],
    ["in wide characters", "ｇｒｉｄ：\n．　．　．\nＷ\u00a0．\u00a0Ｂ"],
    ["with other signs", "_ · –\n⚪\ufe0f - ●"],
    ["without spaces", "...\nW.B"],
    ["indented by tabs", "grid:\n\t. . .\n\tW . B"],
    ["indented by tabs, without spaces", "grid:\n\t...\n\tW.B"],
    ["from a spreadsheet", "grid:\n\t\t\nW\t\tB"],
    ["from a spreadsheet, bare", "\t\t\nW\t\tB\n"],
    ["from a spreadsheet that pads the name", "grid:\t\t\n\t\t\nW\t\tB"],
    ["pasted after its name, with an empty first row", "grid: \t\t\nW\t\tB"],
    ["pasted with commas after its name", "grid: ,,\nW,,B"],
    ["with semicolons and quotes", 'grid:\n"";;\n"W"; ;"B"'],
  ])("%s", (_, text) => {
    expect(circles.parse(text)).toEqual({ rows: 2, columns: 3, grid: [null, null, null, "W", null, "B"] });
  });

  test("may be left out, or left empty, where the size is known", () => {
    const empty = { rows: 1, columns: 2, grid: [null, null] };
    expect(circles.parse("rows: 1\ncolumns: 2")).toEqual(empty);
    expect(circles.parse("rows: 1\ncolumns: 2\ngrid:")).toEqual(empty);
    expect(sums.parse("top: . .\nleft: 3")).toMatchObject(empty);
  });
});

describe("regions", () => {
  test("are connected groups, and their labels keep their letter case", () => {
    expect(rooms.parse("a b a\nA b b").regions).toEqual([0, 1, 2, 3, 1, 1]);
  });

  test("have one label however its accent is typed", () => {
    expect(rooms.parse("é e\u0301 e").regions).toEqual([0, 0, 1]);
  });

  test("without spaces are one label to a character, unless they make a column or one is stated", () => {
    expect(rooms.parse("aab\nabb")).toEqual(rooms.parse("a a b\na b b"));
    expect(rooms.read("one\none\ntwo\ntwo")).toMatchObject({
      puzzle: { columns: 1 },
      notes: [expect.stringContaining("4×3")],
    });
    expect(rooms.parse("aa\nab").columns).toBe(1);
    expect(rooms.parse("columns: 1\nregions:\naab\nabb")).toEqual({ rows: 2, columns: 1, regions: [0, 1] });
  });

  test.each(["aab\nab", "rows: 2\nregions: aab\nab"])(
    "that are ragged without spaces are no one column: %j",
    (text) => {
      expect(faultOf(() => rooms.parse(text))).toMatch(/row 2 of "regions" has 2 cells, expected 3$/);
    },
  );
});

describe("a list", () => {
  test.each(["1 2 3 7", "1-3 7", "1–3, 7", "1−3;7", "1⸺3、7", "1,2,\n3,7,", "１－３　７"])("of items: %j", (list) => {
    expect(sums.parse(`numbers: ${list}\nrows: 1\ncolumns: 1`).numbers).toEqual([1, 2, 3, 7]);
  });

  test.each([" . 4 . 5", " _, 4, -, 5", " ,4,,5", " \t4\t\t5", "\t\t4\t\t5", "\n\t. 4\n\t. 5", " ;4;\n;5"])(
    "of outside clues: %j",
    (list) => {
      expect(sums.parse(`top:${list}\nrows: 1`).top).toEqual([null, 4, null, 5]);
    },
  );

  test("of blank cells alone still shows the size", () => {
    expect(sums.parse("top: \t\nleft: 1").columns).toBe(2);
  });
});

describe("two readings", () => {
  test("are both named", () => {
    expect(faultOf(() => sums.parse("top: 1,2,\nleft: 1"))).toBe(
      '1:1 "top" can be read as 3 items (items parted by commas, with blanks), or as 2 items (a list that ends with a spare separator): state "rows" and "columns" to choose',
    );
    expect(faultOf(() => circles.parse("grid:\n.\t\tW\n\t.\tB"))).toBe(
      '1:1 "grid" can be read as 2×2 (cells parted by spaces), or as 2×3 (cells parted by tabs): state "rows" and "columns" to choose',
    );
  });

  test("are settled by the size", () => {
    expect(sums.parse("top: 1,2,\ngrid: . .").top).toEqual([1, 2]);
    expect(sums.parse("top: 1,2,\ngrid: . . .").top).toEqual([1, 2, null]);
    expect(sums.parse("top: . .\ngrid:\n12\n34").grid).toEqual([1, 2, 3, 4]);
  });

  test("go to the clean one, with a note", () => {
    expect(sums.read("12\n34")).toMatchObject({
      puzzle: { grid: [12, 34] },
      notes: [expect.stringContaining("read as 2×1 (cells parted by spaces), not as 2×2 (one character to a cell)")],
    });
  });
});

describe("a title", () => {
  test.each(["Warm-up", "Round 7: Tapa", "第１問", "<b>1 & 2</b>"])("may stand above the first field: %s", (title) => {
    expect(circles.parse(`\n${title}\n\ngrid: W`).title).toBe(title);
  });

  test("may go on over several lines", () => {
    expect(circles.read("title: A long\n  way home\ngrid: W")).toMatchObject({
      puzzle: { title: "A long way home" },
      notes: [],
    });
  });

  test.each([". 2", "numbers 1-3"])("that takes in %j gets a note", (line) => {
    expect(sums.read(`top: 1 2\nleft: 3\ntitle: One\n${line}`).notes).toEqual([
      `"${line}" was read as part of "title": a field starts with its name and a colon`,
    ]);
  });
});

test("a round is cut at its separators", () => {
  expect(splitPuzzles("---\none\n---\n// nothing\n---\r\n\r\ntwo\n---")).toEqual([
    { text: "one", firstLine: 2 },
    { text: "\ntwo", firstLine: 6 },
  ]);
});

test("the genre is found before the rest is read", () => {
  expect(statedGenre("Title\nGenre:\n  Pearl\ngrid: ?")).toEqual({ text: "Pearl", line: 3, column: 3 });
  expect(statedGenre("grid: W")).toBeUndefined();
  expect(faultOf(() => statedGenre("\ngnere: masyu"))).toBe('2:1 unknown field "gnere": the nearest is "genre"');
  expect(faultOf(() => statedGenre("genre:\ngrid: W"))).toBe("1:7 found nothing, expected the name of a genre");
});

test("long text is cut into the same characters as short text", () => {
  const characters = ["e\u0301", "👩‍👩‍👧", "🇫🇷", "🇩🇪", "कि", "한", "👍🏽", "x"];
  for (let shift = 0; shift < 30; shift++) {
    const long = [..."-".repeat(shift), ...Array(30).fill(characters).flat()];
    expect(graphemes(long.join(""))).toEqual(long);
  }
});
