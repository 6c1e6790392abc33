import { emptied, spotsOf, withRegion } from "@gp/genre";
import { describe, expect, test } from "vitest";
import { classicIds, genreIds, loadGenre } from "../src/index.js";

describe.each([...genreIds, ...classicIds])("%s", (id) => {
  test("an emptied grid is a puzzle with no clues", async () => {
    const genre = await loadGenre(id);
    const puzzle = emptied(genre, genre.parse(genre.definition.example), { rows: 4, columns: 4 });
    expect(genre.parse(genre.print(puzzle))).toEqual(puzzle);
    expect(genre.clues(puzzle)).toEqual([]);
  });

  test("the example is set again from an empty grid, by its spots and regions", async () => {
    const genre = await loadGenre(id);
    const example = genre.parse(genre.definition.example);
    let puzzle = emptied(genre, example, example);
    for (const region of new Set(example.regions)) {
      const cells = [...example.regions.keys()].filter((cell) => example.regions[cell] === region);
      const tapped = (before, cell) => withRegion(genre, before, [cell]);
      puzzle =
        region === null
          ? cells.flatMap((cell) => [cell, cell]).reduce(tapped, puzzle)
          : withRegion(genre, tapped(puzzle, cells[0]), cells);
    }
    for (const [index, { text }] of spotsOf(genre, example).entries())
      puzzle = spotsOf(genre, puzzle)[index].retyped(text);
    expect(genre.draw(puzzle).items).toEqual(genre.draw(example).items);
  });

  test("each clue has a spot, which is where it is drawn", async () => {
    const genre = await loadGenre(id);
    const { puzzle: example, solution } = genre.read(genre.definition.example);
    const puzzle = genre.withAllClues(example, solution);
    const spots = spotsOf(genre, puzzle);
    const drawn = (each) => genre.draw(each).items.map((item) => JSON.stringify(item));
    for (const clue of genre.clues(puzzle)) {
      const spot = spots.find(({ field, index }) => field === clue.field && index === clue.index);
      const without = genre.withoutClues(puzzle, [clue]);
      // An island or an arrow that loses its number still takes up its cell.
      const left = spotsOf(genre, without).find(({ field, index }) => field === clue.field && index === clue.index);
      expect(["", "?"]).toContain(left.text);
      expect([spot.text, spot.retyped(left.text)]).toEqual([clue.text, without]);
      const kept = new Set(drawn(without));
      const gone = genre.draw(puzzle).items.filter((item) => !kept.has(JSON.stringify(item)));
      expect(
        gone.map(({ at, cell }) => at ?? { row: Math.floor(cell / puzzle.columns), column: cell % puzzle.columns }),
      ).toContainEqual(spot.at);
    }
  });
});

test("text that does not fit a spot is refused", async () => {
  const masyu = await loadGenre("masyu");
  const [spot] = spotsOf(masyu, masyu.parse("rows: 2\ncolumns: 2"));
  expect([spot.options, spot.retyped("Q")]).toEqual([["", "W", "B"], undefined]);
});

test("a cell is cut off, and then leaves all regions where it may", async () => {
  const tappedTwice = async (id) => {
    const genre = await loadGenre(id);
    const once = withRegion(genre, genre.parse("regions:\na a\na a"), [0]);
    return [once.regions, withRegion(genre, once, [0]).regions].map(String);
  };
  expect(await tappedTwice("lits")).toEqual(["0,1,1,1", ",0,0,0"]);
  expect(await tappedTwice("starry-road")).toEqual(["0,1,1,1", "0,1,1,1"]);
});

test("the note for an empty cell covers no clue, and passes for none", async () => {
  const notes = async (id, text) => {
    const genre = await loadGenre(id);
    const { puzzle, progress } = genre.read(`${text}\nprogress:\n. ?\n? .`);
    return genre.drawProgress(puzzle, progress).solution.map(({ symbol }) => symbol);
  };
  expect(await notes("tapa", "grid:\n2 .\n. .")).toEqual(["dot"]);
  expect(await notes("pills", "pills: 1\ngrid:\n1 0\n0 0")).toEqual(["cross", "cross"]);
});
