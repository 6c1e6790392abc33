import { readFileSync } from "node:fs";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { classicIds, genreIds, loadGenre } from "@gp/all";
import { defineRules, variantRules } from "@gp/genre/rules";
import { seededRandom } from "@gp/grid";
import { describe, expect, test } from "vitest";
import { writePenpaLink } from "../src/index.js";
import { mangle, outcomeOf, puzzleOf, randomFields, read } from "./support.js";

/** Links that Penpa+ 3.2.3 wrote: for puzzles drawn in it, and for our puzz.link examples after it converted them. */
const WRITTEN = JSON.parse(readFileSync(new URL("written-by-penpa.json", import.meta.url), "utf8"));

const open = (url) => inflateRawSync(Buffer.from(url.split("&p=")[1], "base64")).toString();
const seal = (text) => `https://example.org/#m=solve&p=${deflateRawSync(text).toString("base64")}`;

async function linkOf(id, fields?) {
  const { genre, puzzle } = await puzzleOf(id, fields);
  return writePenpaLink(genre, puzzle);
}

/** Our link for a puzzle, after a setter's changes. `at` gives the id of a point, counted from 1 as in `r2c5`. */
async function edited(id, fields, edit) {
  const lines = open(await linkOf(id, fields)).split("\n");
  const [columns, rows] = lines[0].split(",").slice(1, 3).map(Number);
  const [above, , left] = JSON.parse(lines[1]);
  function at(row, column) {
    const plane = row % 1 ? (column % 1 ? 1 : 2) : column % 1 ? 3 : 0;
    return (plane * (rows + 4) + Math.floor(row) + above + 1) * (columns + 4) + Math.floor(column) + left + 1;
  }
  const layer = JSON.parse(lines[3]);
  edit({ ...layer, at, lines });
  return seal(lines.with(3, JSON.stringify(layer)).join("\n"));
}

const tagged = (...tags) =>
  edited("tapa", "grid: 1 .", ({ lines }) => {
    lines[17] = JSON.stringify(tags);
  });

describe("our own links", () => {
  test.each([...genreIds, ...classicIds])("the %s example comes back whole", async (id) => {
    const { genre, puzzle } = await puzzleOf(id);
    const titled = { ...puzzle, title: 'zG <b>1, 2</b> &amp; %2C "null"', author: "Zoë", points: "20" };
    expect(await read(writePenpaLink(genre, titled))).toEqual({ text: genre.print(titled), notes: [] });
  });

  test.each(genreIds.filter((id) => id !== "arithmetic-square"))("random %s puzzles come back", async (id) => {
    const random = seededRandom(7);
    for (let round = 0; round < 15; round++) {
      const { genre, puzzle, text } = await puzzleOf(id, randomFields(id, random, true));
      expect(await read(writePenpaLink(genre, puzzle))).toEqual({ text, notes: [] });
    }
  });

  test.each(["grid:\n1 = 1\n=\n1", "grid:\n4 / . <= 7/2\n- *\n. + 2 >= -3\n< >\n-1 0"])(
    "the Arithmetic Square %j comes back",
    async (fields) => {
      const { genre, puzzle, text } = await puzzleOf("arithmetic-square", fields);
      expect(await read(writePenpaLink(genre, puzzle))).toEqual({ text, notes: [] });
    },
  );

  test("the title and the rules reach Penpa+ as text, and only a web address as the source", async () => {
    const url = await linkOf("masyu", "title: <img src=x>, 2\nsource: javascript:alert(1)\ngrid: W");
    const header = open(url).split("\n")[0].split(",");
    expect(header.slice(15, 18)).toEqual(["Title: &#60;img src=x&#62;%2C 2 (Masyu)", "Author: ", ""]);
    expect(header[18]).toMatch(/loop.*%2DAnswer: /);
  });

  test("a variant is read like its base, and a genre of one's own by how it is drawn", async () => {
    const { genre: masyu, puzzle } = await puzzleOf("masyu");
    const variant = variantRules(masyu, { id: "full", rules: { full: "Visit every cell." }, validate: () => [] });
    const own = defineRules({
      ...masyu.definition,
      id: "own",
      name: "Own",
      aliases: [],
      fields: { ...masyu.definition.fields },
    });
    const options = { loadGenre: (name) => loadGenre(name, { plugins: [variant, own] }) };
    expect((await read(writePenpaLink(variant, puzzle), options)).text).toBe(variant.print(puzzle));
    await expect(read(writePenpaLink(variant, puzzle))).rejects.toThrow('tagged "full"');
    expect((await read(writePenpaLink(own, puzzle), options)).text).toBe(own.print(puzzle));
  });

  test("every kind of item in a Scene is drawn, and one that Penpa+ has no place for is refused", async () => {
    const { genre: masyu, puzzle } = await puzzleOf("masyu", "grid:\n. .\n. .");
    const drawing = (...items) =>
      writePenpaLink(defineRules({ ...masyu.definition, draw: () => ({ gridLines: "none", items }) }), puzzle);
    const url = drawing(
      { kind: "link", edge: 0 },
      { kind: "no-link", edge: 1 },
      { kind: "fill", cell: 3, tone: "shaded" },
      { kind: "outline", cell: 2, size: { rows: 1, columns: 2 }, form: "capsule" },
    );
    const { line, surface } = JSON.parse(open(url).split("\n")[3]);
    expect({ line, surface }).toEqual({ line: { "14,15": 2, 86: 98, "20,21": 6 }, surface: { 21: 1 } });
    const text = (row, words) => ({ kind: "text", at: { row, column: 0 }, text: words });
    expect(() => drawing(text(0.25, "a"))).toThrow("halfway between cells");
    expect(() => drawing(text(0, "a"), text(0, "b"))).toThrow("two marks");
  });

  test("a puzzle that could not be read back for its size is refused", async () => {
    await expect(linkOf("pills", `pills: 1\ngrid:\n${`${"2 ".repeat(200)}\n`.repeat(200)}`)).rejects.toThrow("1 MB");
  });
});

describe("links that Penpa+ wrote", () => {
  test.each(Object.keys(WRITTEN).filter((name) => name.startsWith("converted")))("%s", async (name) => {
    const { text, notes } = await read(WRITTEN[name]);
    // Penpa+ keeps the puzz.link address as the source.
    const [line, source] = /^source: (.*)\n/m.exec(text);
    expect({ text: text.replace(line, ""), notes }).toEqual(await read(source));
  });

  test.each([
    ["battleships", "top: 2 . . 1\nleft: 3 . 0\ngrid:\n< . . .\n. . . v\n. ~ . ."],
    ["battleships turned", "top: 0 . 3\nleft: 2 . . 1\ngrid:\n. . ^\n~ . .\n. . .\n. < ."],
    ["battleships turned and mirrored", "top: 3 . 0\nleft: 2 . . 1\ngrid:\n^ . .\n. . ~\n. . .\n. > ."],
  ])("%s is read as it is shown", async (name, fields) => {
    const { text } = await puzzleOf("battleships", `title: Harbour, at dawn\nauthor: GP\nfleet: 2 2\n${fields}`);
    expect(await read(WRITTEN[name], { supplied: { fleet: "2 2" } })).toEqual({ text, notes: [] });
    await expect(read(WRITTEN[name])).rejects.toThrow("--set fleet=");
  });

  test.each(["lits with extras", "lits cloned", "lits answer check", "lits contest"])("%s", async (name) => {
    const { text, notes } = await read(WRITTEN[name], { genre: "lits" });
    expect(text).toBe("genre: lits\nregions:\n  a a b b\n  a a b b\n  c c c c\n  c c c c\n");
    expect(notes).toEqual([
      "ignored 1 thermometer, at r4c2",
      "ignored 1 border, at r4c1.5",
      ...(/extras|cloned/.test(name) ? ["ignored what is drawn in the solution layer"] : []),
      "ignored the link's own rules: it is read as standard LITS",
    ]);
    await expect(read(WRITTEN[name])).rejects.toThrow("no genre tag");
  });

  test.each([
    (url) => url,
    (url) => url.replace("#", "?"),
    (url) => url.replaceAll("+", " "),
    (url) => url.replace(/p=(.*)/, (_, data) => `p=${encodeURIComponent(data)}`),
    (url) => url.replace(/=*$/, "&utm=1"),
  ])("form %# of a link", async (change) => {
    expect((await read(change(WRITTEN.masyu))).text).toBe("genre: masyu\ngrid:\n  B . .\n  . . W\n  . W .\n");
  });

  test("other grids are refused", async () => {
    await expect(read(WRITTEN["masyu with a hole"])).rejects.toThrow("no cell at r2c2");
    await expect(read(WRITTEN.hexagons, { genre: "masyu" })).rejects.toThrow('"hex" grid');
  });
});

describe("the genre", () => {
  test.each([
    [["tapa", "noconflict"], undefined, "tapa", 0],
    [["tapa"], "Tapa", "tapa", 0],
    [["tapa"], "tapa-shape-division", "tapa-shape-division", 1],
    [["tapa-shape-division"], "tapa", "tapa-shape-division", 1],
    [["tapa"], "fillomino", "tapa", 1],
    [["tapa", "nurikabe"], "tapa", "tapa", 1],
  ])("tagged %j and asked for as %s is %s", async (tags, genre, expected, noteCount) => {
    const { text, notes } = await read(await tagged(...tags), { genre });
    expect(text).toContain(`genre: ${expected}\n`);
    expect(notes.filter((note) => !note.includes("own rules"))).toHaveLength(noteCount);
  });

  test.each([["nonogram"], ["tapa", "nurikabe"], ["tapa", "lits"], ["battleship"]])(
    "tagged %s is refused",
    async (...tags) => {
      await expect(read(await tagged(...tags))).rejects.toThrow("not one of our genres");
    },
  );
});

/** Draws one entry at a point, or along a line through four numbers. */
const draw =
  (tool, value, ...place) =>
  (board) => {
    const ids =
      place.length === 2 ? [board.at(...place)] : [board.at(place[0], place[1]), board.at(place[2], place[3])];
    board[tool][ids.join(",")] = value;
  };
const PAIR = "grid:\n. .\n. .";
const SUMS = "numbers: 1-3\ntop: 1,2,3 .\nrows: 2";
const PLATES = "regions:\na a\nb b\ntop-plus: 1 .";

describe("a setter's drawing", () => {
  test.each([
    ["tapa", PAIR, draw("number", ["12", 1, "1"], 1, 1), "1,2", []],
    ["fillomino", PAIR, draw("number", ["１２", 1, "6"], 1, 1), "12", []],
    ["balance-loop", PAIR, draw("number", ["4", 7, "1"], 1, 1), "B4", []],
    ["pills", "pills: 1\ngrid: 0 0", draw("symbol", [4, "pills", 2], 1, 2), "0 4", []],
    ["magnets", PLATES, draw("number", ["−", 1, "1"], 1, 1), "- .", []],
    ["japanese-sums", SUMS, draw("surface", 4, 1, 1), "x .", []],
    ["japanese-sums", SUMS, draw("surface", 3, 1, 1), "x .", ["grey cells"]],
    ["ham-sandwiches", `hams: 0\nbreads: 2\n${PAIR}`, draw("symbol", [2, "square_M", 2], 1, 1), "B .", ["as bread"]],
    ["lits", "regions: a b b", draw("surface", 8, 1, 1), ". a a", []],
    ["lits", "regions: a b b", draw("surface", 8, 1, 2), "a b b", ["1 grey cell, at r1c2"]],
    ["starry-road", "regions:\na a\na a", draw("lineE", 21, 0.5, 1.5, 2.5, 1.5), "a b\n  a b", []],
    ["fillomino", PAIR, draw("lineE", 2, 0.5, 1.5, 2.5, 1.5), "borders: r1c1|r1c2 r2c1|r2c2", []],
    ["fillomino", PAIR, draw("number", ["3", 4, "1"], 1, 1), ". .\n  . .", ["1 white text"]],
    ["fillomino", PAIR, draw("number", ["3_2", 1, "2"], 1, 1), ". .\n  . .", ["1 number with an arrow"]],
    ["masyu", PAIR, draw("number", ["7", 1, "1"], 0, 1), ". .", ['1 text, outside the grid: "7"']],
    ["masyu", PAIR, draw("line", 2, 1, 1, 1, 2), ". .", ["1 line, at r1c1"]],
    ["masyu", PAIR, draw("symbol", [1, "circle_L", 2], 1.5, 1), ". .\n  . .", ["1 white circle, at r1.5c1"]],
  ])("case %#, in %s, is read", async (id, fields, edit, part, notes) => {
    expect(await read(await edited(id, fields, edit))).toEqual({
      text: expect.stringContaining(part),
      notes: notes.map((note) => expect.stringContaining(note)),
    });
  });

  test.each([
    ["fillomino", PAIR, draw("number", ["A", 1, "1"], 2, 1), '"A" at r2c1'],
    ["fillomino", PAIR, draw("number", ["12", 1, "4"], 2, 1), '"1 2" at r2c1'],
    ["masyu", PAIR, draw("symbol", [5, "circle_L", 2], 1, 1), "grey circle"],
    ["masyu", "grid: W .", draw("number", ["3", 1, "1"], 1, 1), '"3" on a symbol'],
    ["masyu", PAIR, draw("deletelineE", 1, 0.5, 0.5, 0.5, 1.5), "where the grid ends"],
    ["lits", "regions: a a b", draw("surface", 4, 1, 1), "either given as shaded or in no region"],
    ["battleships", `fleet: 1\n${PAIR}`, draw("symbol", [1, "battleship_B+", 2], 1, 1), "ship corner"],
    ["japanese-sums", SUMS, draw("number", ["5", 1, "1"], -1, 2), "with a gap"],
    ["magnets", PLATES, draw("symbol", [2, "math", 2], 0, 0), "which numbers count which pole"],
  ])("case %#, in %s, is refused", async (id, fields, edit, message) => {
    await expect(read(await edited(id, fields, edit))).rejects.toThrow(message);
  });

  test("a setter's own colour decides a circle's tone", async () => {
    const url = await edited("masyu", "grid: W W", ({ lines, at }) => {
      lines[13] = "1";
      lines[14] = JSON.stringify({ symbol: { [at(1, 1)]: "rgba(0,0,0,1)", [at(1, 2)]: "#ff0000" } });
    });
    expect(await read(url)).toEqual({
      text: "genre: masyu\ngrid: B .\n",
      notes: ["ignored 1 coloured circle, at r1c2"],
    });
  });

  test("a fleet that differs from its picture is reported", async () => {
    const { text, notes } = await read(await linkOf("battleships", `fleet: 2\n${PAIR}`), {
      supplied: { fleet: "2 1" },
    });
    expect(text).toContain("fleet: 2 1\n");
    expect(notes).toEqual([expect.stringContaining("picture under the grid differs")]);
  });
});

describe("a damaged link", () => {
  test("is refused", async () => {
    await expect(read(WRITTEN.masyu.slice(0, -40))).rejects.toThrow("damaged or cut short");
    await expect(read("https://example.org/#m=edit&p=ab!c")).rejects.toMatchObject({ column: 33 });
    await expect(read(seal("0".repeat(30_000_000)))).rejects.toThrow("1 MB after inflating");
    await expect(read(seal("10,10,38"))).rejects.toThrow("first version");
  });

  test.each([...genreIds, ...classicIds])("of %s gives a puzzle or a PuzzleError", async (id) => {
    const random = seededRandom(11);
    const url = await linkOf(id);
    const text = open(url);
    const values = ["null", "[]", "{}", '""', "-1", "0.5", "1e9", "[[]]", '"constructor"', "true", "300"];
    const pieces = [...text.matchAll(/"[^"]*"|\[[^[\]]*\]|\d+/g)];
    const outcomes = new Set();
    for (let round = 0; round < 25; round++) {
      const { index, 0: piece } = random.pick(pieces);
      outcomes.add(
        await outcomeOf(seal(text.slice(0, index) + random.pick(values) + text.slice(index + piece.length))),
      );
      outcomes.add(await outcomeOf(seal(mangle(text, random, '019,"[]z\n-'))));
      outcomes.add(await outcomeOf(mangle(url, random, "Aa0+/=%&#")));
    }
    expect(outcomes).toEqual(new Set(["puzzle", "refused"]));
  });
});
