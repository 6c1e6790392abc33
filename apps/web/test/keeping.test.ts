import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { classicIds, genreIds, loadGenre } from "@gp/all";
import { blankMarks } from "@gp/genre";
import { edges, seededRandom } from "@gp/grid";
import { describe, expect, test } from "vitest";
import { restore, save } from "../src/keeping/saved.js";
import { readFragment, writeFragment } from "../src/keeping/share-link.js";
import { load, puzzlesIn } from "../src/reading.js";

// People hold links and saved work of these forms. Add to them; never change them.
const LINK_1 =
  "#practise/1/eJxLT80rSrVSyE0srizlKsksyUm1UggoSs3NPLyiKFXh0fRurvSizBQrLgUFJwU9BT0uBRCpEA6l9bgKivLTi1KLi0Eq7LWDFOwV7EEsBT0oDeIDADhQGus";
const SAVED_1 = String.raw`{"version":1,"text":"genre: masyu\ntitle: Première ○\ngrid:\n  B . .\n  . . W\n  . . .\nprogress:\n  ?+R ? ?\n  ? . ?\n  ? ? ?\n","seconds":75,"key":"IX","keyAccepted":false}`;

async function expectTheFixture(text) {
  const { genre, puzzle, progress } = await load(text);
  expect([genre.id, puzzle.title, puzzle.grid.join()]).toEqual(["masyu", "Première ○", "B,,,,,W,,,"]);
  expect([progress.joins[0], progress.cells[4]]).toEqual([true, "."]);
}

function storeWith(json) {
  const items = new Map(json === undefined ? [] : [["gp.practise", json]]);
  return { getItem: (name) => items.get(name) ?? null, setItem: (name, value) => items.set(name, value) };
}

describe("a share link", () => {
  test("of version 1 opens, from the address or pasted", async () => {
    const { mode, text } = await readFragment(LINK_1);
    expect(mode).toBe("practise");
    await expectTheFixture(text);
    expect(await puzzlesIn(`https://example.org/gp/${LINK_1}\n`, { fields: "" })).toEqual([{ text, notes: [] }]);
  });

  test("is read back as it was written", async () => {
    const shared = { mode: "set", text: "title: 日本 & <b> #%\n".repeat(5000) };
    expect(await readFragment(await writeFragment(shared))).toEqual(shared);
  });

  test.each([
    ["cut short", LINK_1.slice(0, -8)],
    ["with a character changed", LINK_1.slice(0, 40) + (LINK_1[40] === "A" ? "B" : "A") + LINK_1.slice(41)],
    ["that is not ours", "#anything"],
    ["that is over the limit", `#set/1/${deflateSync(" ".repeat(2_000_000)).toString("base64url")}`],
  ])("%s is refused", (_, fragment) => expect(readFragment(fragment)).rejects.toThrow("damaged"));

  test("of a later version says so", () => expect(readFragment("#set/2/abc")).rejects.toThrow("later version"));
});

describe("saved work", () => {
  const asItIs = (saved) => saved;

  test("of version 1 opens", async () => {
    const { text, ...rest } = await restore(storeWith(SAVED_1), "practise", asItIs);
    await expectTheFixture(text);
    expect(rest).toEqual({ seconds: 75, key: "IX", keyAccepted: false });
  });

  test("is read back as it was written", async () => {
    const [store, saved] = [storeWith(), { text: "genre: tapa", seconds: 3, key: "X", keyAccepted: true }];
    expect(await restore(store, "practise", asItIs)).toBeUndefined();
    save(store, "practise", saved);
    expect(await restore(store, "practise", asItIs)).toEqual(saved);
  });

  test.each(["{", "null", '{"version":2,"text":""}', '{"version":1,"text":7}', '{"version":1,"text":"genre: x"}'])(
    "that is %s is refused, and kept",
    async (json) => {
      const store = storeWith(json);
      await expect(restore(store, "practise", ({ text }) => load(text))).rejects.toThrow("could not be read");
      expect(store.getItem("gp.practise.unreadable")).toBe(json);
    },
  );
});

test.each([...genreIds, ...classicIds])("any marks in %s come back from their text, however wrong", async (id) => {
  const genre = await loadGenre(id);
  const puzzle = genre.parse(genre.definition.example);
  const { input, palette } = genre.definition.solution;
  const random = seededRandom(1);
  for (let round = 0; round < 20; round++) {
    const { cells, joins } = blankMarks(puzzle);
    for (const edge of ["loop", "borders"].includes(input) ? edges(puzzle) : [])
      joins[edge] = random.pick([null, true, true, false, false]);
    const progress = { cells: cells.map(() => random.pick([null, ...palette(puzzle)])), joins };
    expect(genre.read(genre.print(puzzle, { progress })).progress).toEqual(progress);
  }
});

test.each(["set", "practise"])("the release's link and saved work for %s open whole", async (mode) => {
  const { text, links, storage } = JSON.parse(
    readFileSync(new URL("../../../tools/release/1/web.json", import.meta.url)),
  );
  const store = { getItem: (name) => storage[name] ?? null };
  const { version, ...kept } = JSON.parse(storage[`gp.${mode}`]);
  expect(await readFragment(links[mode])).toEqual({ mode, text });
  expect(await restore(store, mode, (saved) => saved)).toMatchObject(kept);
  const { genre, puzzle, ...stated } = await load(text);
  expect(genre.print(puzzle, stated)).toBe(text);
});
