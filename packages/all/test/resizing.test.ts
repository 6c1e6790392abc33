import { layoutFault, listsOf, printWorkpiece, readWorkpiece, resized, sketchOf, spotsOf } from "@gp/genre";
import { expect, test } from "vitest";
import { loadAllGenres, loadGenre } from "../src/index.js";

const SIDES = ["top", "right", "bottom", "left"];
test.each(await loadAllGenres())("a $name that gains a line at any side, and loses it again, is as it was", (genre) => {
  const { puzzle } = genre.read(genre.definition.example);
  for (const side of SIDES) {
    const text = printWorkpiece(genre, resized(genre, { puzzle }, side, 1));
    const larger = readWorkpiece(genre, text);
    expect(larger.puzzle.rows + larger.puzzle.columns).toBe(
      puzzle.rows + puzzle.columns + (genre.id === "arithmetic-square" ? 2 : 1),
    );
    expect(printWorkpiece(genre, resized(genre, larger, side, -1))).toBe(genre.print(puzzle));
  }
});

test("clues, key rows, pattern and marks move with their cells, and a plate that is cut goes", async () => {
  const magnets = await loadGenre("magnets");
  const text =
    "left-plus: 1 0 .\nregions:\na a\nb c\nb c\nanswer-rows: 1 2\npattern:\n# ?\n? .\n? ?\nprogress:\n? ?\n+ ?\n? ?";
  const { puzzle, pattern, progress } = resized(magnets, readWorkpiece(magnets, text), "left", -1);
  expect(puzzle).toMatchObject({ regions: [null, 0, 0], leftPlus: [1, 0, null], answerRows: [0, 1] });
  expect([pattern, progress.cells]).toEqual([
    ["?", ".", "?"],
    [null, null, null],
  ]);
});

test("a layout that is no puzzle yet is read, and its fault has a place", async () => {
  const magnets = await loadGenre("magnets");
  const { puzzle } = readWorkpiece(magnets, "regions:\na a b\nc c c");
  expect(layoutFault(magnets, puzzle)).toEqual({
    message: expect.stringContaining("r1c3"),
    points: [{ row: 0, column: 2 }],
  });
});

test("a list is typed anew, and an entry takes spaces between its parts", async () => {
  const [ships, tapa] = await Promise.all(["battleships", "tapa"].map((id) => loadGenre(id)));
  const [fleet] = listsOf(ships, ships.parse("fleet: 1\nrows: 2\ncolumns: 2"));
  expect([fleet.name, fleet.text, fleet.retyped("2, 1").fleet]).toEqual(["fleet", "1", [2, 1]]);
  expect(() => fleet.retyped("big")).toThrow('"big"');
  expect(spotsOf(tapa, tapa.parse(". ."))[0].retyped("1 2 ").grid[0]).toEqual([1, 2]);
});

test("layout that has not been touched is left for the generator to find", async () => {
  const lits = await loadGenre("lits");
  const statedIn = (text) => sketchOf(lits, readWorkpiece(lits, text)).stated;
  expect([statedIn("regions:\na a\na a").regions, statedIn("regions:\na a\na b").regions]).toEqual([
    undefined,
    [0, 0, 0, 1],
  ]);
});
