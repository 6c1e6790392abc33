import { seededRandom } from "@gp/grid";
import { describe, expect, test } from "vitest";
import { isLink, writePuzzLink } from "../src/index.js";
import { mangle, outcomeOf, puzzleOf, randomFields, read } from "./support.js";

const HOST = "https://puzz.link/p?";

// The real pzprjs shows each of these links as the puzzle beside it.
const KNOWN = [
  ["masyu", "masyu/3/2/b6", "grid:\nW . B\n. B ."],
  ["balance-loop", "balance/3/2/0g7-10g1", "grid:\nW . B3\nW8 . B"],
  ["tapa", "tapa/3/2/.agbw9g0", "grid:\n? 2,4 2,?,?\n1,1,1,1 . 0"],
  ["lits", "lits/3/2/kc", "regions:\na b b\na c c"],
  ["fillomino", "fillomino/3/2/6h-10g+100", "grid:\n6 . .\n16 . 256"],
  ["yajilin-regions", "yajilin-regions/3/2/kc1g0", "regions:\na b b\na c c\ngrid:\n1 . .\n. 0 ."],
  ["spiral-galaxies", "tentaisho/3/2/i42e", "rows: 2\ncolumns: 3\ngalaxies: A@r1c2.5 B@r1.5c1.5 C@r1.5c2.5"],
  [
    "battleships",
    "battleship/3/2/1g2g03.g0g6/2/22s/11g",
    "fleet: ##/#. 1\nmirror: yes\ntop: 1 . 2\nleft: . 0\ngrid:\n< # .\n~ . O",
  ],
  ["battleships", "battleship/2/2/1ij//c", "fleet: 3 2 2 1 1 1\ntop: 1 .\nrows: 2"],
  [
    "magnets",
    "magnets/3/2/01m2ao904g",
    "top-plus: 1 . .\ntop-minus: 0 . .\nleft-plus: . 2\nregions:\na a .\nb b .\ngrid:\n+ . .\n. . .",
  ],
  ["japanese-sums", "japanesesums/3/2/4/3g.21hh4i", "numbers: 1-4\ntop: 3 . ?\nleft: 1,2 .\ngrid:\n. . 4\n. . ."],
];
const GENRES = [...new Set(KNOWN.map(([id]) => id))];

describe.each(KNOWN)("%s as %s", (id, query, fields) => {
  test("is read", async () => {
    expect(await read(HOST + query)).toEqual({ text: (await puzzleOf(id, fields)).text, notes: [] });
  });

  test("is written", async () => {
    const { genre, puzzle } = await puzzleOf(id, fields);
    expect(writePuzzLink(genre, puzzle)).toBe(HOST + query);
  });
});

test.each([
  "http://pzv.jp/p.html?mashu_edit/3/2/b6",
  "https://pzprxs.vercel.app/p?pearl_play/3/2/b6/",
  "  puzz.link/p.html?type=player&masyu/3/2/b6&fbclid=abc\n",
  "http://localhost:8000/p?masyu%2F3%2F2%2Fb6#top",
  "https://swaroopg92.github.io/penpa-edit/?m=solve&p=https://puzz.link/p?masyu/3/2/b6",
])("%j is the same puzzle", async (url) => {
  expect(isLink(url)).toBe(true);
  expect(await read(url)).toEqual(await read(`${HOST}masyu/3/2/b6`));
});

test.each([
  ["lits/c/3/2/kc", "regions:\n  a b b\n  a c c\n"],
  ["lits/d/3/2/011022", "regions:\n  a b b\n  a c c\n"],
  ["masyu/2/1", "grid: . .\n"],
  ["battleship/9/9", "fleet: 4 3 3 2 2 2 1 1 1 1\n"],
  ["battleship/9/9///t", "mirror: yes\n"],
  ["japanesesums/3/3/", "numbers: 1-4\n"],
  ["fillomino/2/2/1i00", "1 .\n"],
])("the older or shorter form %s is read", async (query, part) => {
  expect(await read(HOST + query)).toEqual({ text: expect.stringContaining(part), notes: [] });
});

test.each([
  ["tapa/3/2/1h", "cut short: it ends 3 places early"],
  ["fillomino/2/1/.1", "question mark"],
  ["lits/3/2/g0", "same region on both sides"],
  ["tentaisho/1/1/f", "black circles"],
])("%s is read with a note", async (query, note) => {
  expect((await read(HOST + query)).notes).toEqual([expect.stringContaining(note)]);
});

test("the link's genre comes before the caller's, and other fields are supplied", async () => {
  const { text, notes } = await read(`${HOST}masyu/3/2/b6`, { genre: "tapa", supplied: { "answer-rows": "2" } });
  expect(text).toMatch(/^genre: masyu\n.*answer-rows: 2\n$/s);
  expect(notes).toEqual([expect.stringContaining("read as Masyu")]);
});

// The error is at the bar.
test.each([
  ["masyu/|f/3/2/b6", "must visit every cell"],
  ["masyu/|x/3/2/b6", "unknown flag"],
  ["lits/|dx/3/2/011022", "unknown flag"],
  ["tapa/|v:pata/3/2/l", "variant rules"],
  ["|v:/tapa/3/2/l", "variant rules"],
  ["|akari/3/2/l", "not one of our genres"],
  ["|pzprv3/mashu/2/2", "saved file"],
  ["masyu/|201/2/", "the limit is 200"],
  ["masyu/3/|0/", "the number of rows"],
  ["masyu/3/2/b|z", "a letter up to q"],
  ["masyu/3/2/b6|00", "the grid is full"],
  ["masyu/2/1/1|", "beyond its grid"],
  ["tapa/3/2/|d8k", "a Tapa clue"],
  ["lits/3/2/k|", "cut short"],
  ["fillomino/2/2/|0i", "the number 0"],
  ["fillomino/2/2/|-1", "a clue or a gap"],
  ["tentaisho/2/1/e|g", "holes"],
  ["battleship/2/2/j|7i//c", "corner of a bent ship"],
  ["battleship/2/2/jj|//z", "fleet is empty"],
  ["battleship/2/2/jj/2/11g|", "cut short"],
  ["battleship/2/2/jj/1|/11o", "larger than it says"],
])("%s is refused", async (marked, message) => {
  await expect(read(HOST + marked.replace("|", ""))).rejects.toMatchObject({
    name: "PuzzleError",
    message: expect.stringContaining(message),
    line: 1,
    column: HOST.length + marked.indexOf("|") + 1,
  });
});

test.each([
  [`${HOST}tapa`, "no size"],
  [`${HOST}magnets/3/1/n0`, "domino"],
  ["tinyurl.com/abc", "open it in a browser first"],
  ["https://example.org/puzzle", "expected a puzz.link or Penpa+ link"],
  [`${HOST}${"&".repeat(500_000)}\nx`, "the name of a genre"],
  [HOST + "g".repeat(1_000_000), "the limit is 1 MB"],
])("link %# is refused", async (url, message) => {
  expect(isLink(url)).toBe(true);
  await expect(read(url)).rejects.toThrow(message);
});

test.each(["round.gp", "my.puzzles/round.gp", "genre: masyu", "source: https://puzz.link/p?masyu/1/1", "..W.B", ""])(
  "%j is no link",
  (text) => expect(isLink(text)).toBe(false),
);

test.each([
  ["tapa-shape-division", "grid: 1", "does not have the genre"],
  ["tapa", "grid: 9", 'the clue "9"'],
  ["tapa", "grid: 1,6", 'the clue "1,6"'],
  ["tapa", "grid: 0,1", 'the clue "0,1"'],
  ["lits", "regions: a . b", "a cell in no region"],
  ["balance-loop", "grid: 4", "a number without a circle"],
  ["magnets", "regions: a a\ngrid: x .", 'a cell given as "x"'],
  ["battleships", "fleet: ###/#..\ngrid: .", "may not be mirrored"],
  ["battleships", "fleet: 36\ngrid: .", "longer than 35"],
  ["battleships", "fleet: 1\ntop: 256\nrows: 1", 'the clue "256"'],
  ["japanese-sums", "numbers: 0-3\ngrid: .", "run from 1"],
  ["japanese-sums", "numbers: 1 3\ngrid: .", "run from 1"],
  ["japanese-sums", "numbers: 1-3\ntop: none\nrows: 1", "no numbers"],
  ["japanese-sums", "numbers: 1-3\ntop: 1,2\nrows: 2", "more sums than fit"],
  ["japanese-sums", "numbers: 1-3\ngrid: x", '"x"'],
])("%s with %j cannot be written", async (id, fields, feature) => {
  const { genre, puzzle } = await puzzleOf(id, fields);
  expect(() => writePuzzLink(genre, puzzle)).toThrow(feature);
});

test.each(GENRES)("random %s puzzles survive, and their mangled links are read or refused", async (id) => {
  const random = seededRandom(5);
  const outcomes = new Set();
  for (let round = 0; round < 60; round++) {
    const { genre, puzzle, text } = await puzzleOf(id, randomFields(id, random, false));
    const url = writePuzzLink(genre, puzzle);
    expect(await read(url)).toEqual({ text, notes: [] });
    for (let attempt = 0; attempt < 5; attempt++)
      outcomes.add(await outcomeOf(HOST + mangle(url.slice(HOST.length), random, "019afgvz./-+%$ é")));
  }
  expect(outcomes).toEqual(new Set(["puzzle", "refused"]));
});
