import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { classicIds, genreIds, loadGenre } from "@gp/all";
import { blankMarks } from "@gp/genre";
import { edges, seededRandom } from "@gp/grid";
import { describe, expect, test } from "vitest";
import { pushed, redone, undone } from "../src/keeping/history.js";
import { migrate } from "../src/keeping/migration.js";
import { entryFor } from "../src/keeping/opening.js";
import { readFragment, writeFragment } from "../src/keeping/share-link.js";
import { Shelf } from "../src/keeping/shelf.js";
import { load, roundIn } from "../src/reading.js";

// People hold links and saved work of these forms. Add to them; never change them.
const LINK_1 =
  "#practise/1/eJxLT80rSrVSyE0srizlKsksyUm1UggoSs3NPLyiKFXh0fRurvSizBQrLgUFJwU9BT0uBRCpEA6l9bgKivLTi1KLi0Eq7LWDFOwV7EEsBT0oDeIDADhQGus";
const SAVED_1 = String.raw`{"version":1,"text":"genre: masyu\ntitle: Première ○\ngrid:\n  B . .\n  . . W\n  . . .\nprogress:\n  ?+R ? ?\n  ? . ?\n  ? ? ?\n","seconds":75,"key":"IX","keyAccepted":false}`;
const ENTRY_2 = String.raw`{"version":2,"id":"a1","mode":"practise","added":1,"touched":2,"key":"IX","text":"genre: masyu\ntitle: Première ○\ngrid:\n  B . .\n  . . W\n  . . .\nprogress:\n  ?+R ? ?\n  ? . ?\n  ? ? ?\n","past":[[61,0,""]],"future":[]}`;

async function expectTheFixture(text) {
  const { genre, puzzle, progress } = await load(text);
  expect([genre.id, puzzle.title, puzzle.grid.join()]).toEqual(["masyu", "Première ○", "B,,,,,W,,,"]);
  expect([progress.joins[0], progress.cells[4]]).toEqual([true, "."]);
}

function storeWith(start = {}) {
  const items = new Map(Object.entries(start));
  return {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (name) => items.get(name) ?? null,
    setItem: (name, value) => items.set(name, value),
    removeItem: (name) => items.delete(name),
  };
}

function migrated(items) {
  const store = storeWith(items);
  const shelf = new Shelf(store);
  return { store, shelf, faults: migrate(store, shelf) };
}

describe("a share link", () => {
  test("of version 1 opens, from the address or pasted", async () => {
    const { mode, text } = await readFragment(LINK_1);
    expect(mode).toBe("practise");
    await expectTheFixture(text);
    expect((await roundIn(`https://example.org/gp/${LINK_1}\n`, { fields: "" })).puzzles).toMatchObject([
      { text, notes: [] },
    ]);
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
  test("of version 1 moves onto the shelf, once", async () => {
    const { store, shelf } = migrated({ "gp.practise": SAVED_1 });
    store.setItem("gp.practise", SAVED_1);
    migrate(store, shelf);
    const [entry, ...others] = shelf.list();
    await expectTheFixture(entry.text);
    expect([entry.key, shelf.seconds(entry.id), others, store.getItem("gp.practise")]).toEqual(["IX", 75, [], null]);
  });

  test("of version 1 stays where it is while the shelf cannot be written", () => {
    const store = { ...storeWith({ "gp.practise": SAVED_1 }), setItem: () => expect.fail("full") };
    const shelf = new Shelf(store);
    migrate(store, shelf);
    expect([store.getItem("gp.practise"), shelf.list().length]).toEqual([SAVED_1, 1]);
  });

  test("of version 2 opens, with its history", async () => {
    const entry = new Shelf(storeWith({ "gp.shelf.a1": ENTRY_2 })).get("a1");
    await expectTheFixture(entry.text);
    expect((await load(undone(entry).text)).progress).toBeUndefined();
  });

  test.each(["{", "null", '{"version":3,"text":""}', '{"version":1,"text":7}'])(
    "that is %s is refused, and kept",
    (json) => {
      const { store, shelf, faults } = migrated({ "gp.practise": json, "gp.shelf.x": json });
      expect([faults, shelf.list(), shelf.unreadable]).toEqual([[expect.stringContaining("could not be read")], [], 1]);
      expect([store.getItem("gp.practise.unreadable"), store.getItem("gp.shelf.x")]).toEqual([json, json]);
    },
  );

  test("of one tab is not undone by another", () => {
    const store = storeWith();
    const [one, other] = [new Shelf(store), new Shelf(store)];
    const stale = one.add({ mode: "practise", text: "before" });
    other.change(stale, (entry) => pushed(entry, "after"));
    one.setSeconds(stale.id, 5);
    one.change(stale, () => ({ key: "X" }));
    expect(other.get(stale.id)).toMatchObject({ text: "after", key: "X" });
  });

  test("is found again by its link, and a link with other marks is another entry", async () => {
    const shelf = new Shelf(storeWith());
    const { text } = JSON.parse(SAVED_1);
    const bare = text.split("progress")[0];
    const first = await entryFor(shelf, "practise", bare);
    shelf.change(first, (entry) => pushed(entry, text.replace("?+R", "?+D")));
    expect((await entryFor(shelf, "practise", `// Again\n${bare}`)).id).toBe(first.id);
    expect((await entryFor(shelf, "practise", text)).id).not.toBe(first.id);
  });
});

test("every text of a history comes back by undoing and redoing", () => {
  const random = seededRandom(1);
  const texts = [
    ...new Set(
      Array.from({ length: 200 }, () =>
        random
          .shuffled([..."aab😀"])
          .slice(random.below(5))
          .join(""),
      ),
    ),
  ];
  let history = texts.slice(1).reduce((before, text) => pushed(before, text), { text: texts[0] });
  for (const text of texts.toReversed().slice(1)) {
    history = undone(JSON.parse(JSON.stringify(history)));
    expect(history.text).toBe(text);
  }
  for (const text of texts.slice(1)) {
    history = redone(history);
    expect(history.text).toBe(text);
  }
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
  const { shelf } = migrated(storage);
  const { version, seconds = 0, ...kept } = JSON.parse(storage[`gp.${mode}`]);
  expect(await readFragment(links[mode])).toEqual({ mode, text });
  const entry = shelf.list().find((each) => each.mode === mode);
  expect([entry, shelf.seconds(entry.id)]).toMatchObject([kept, seconds]);
  const { genre, puzzle, ...stated } = await load(text);
  expect(genre.print(puzzle, stated)).toBe(text);
});
