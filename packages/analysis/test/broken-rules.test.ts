import { classicIds, genreIds, genreOfText, loadGenre } from "@gp/all";
import { blankMarks, isSolved, withGivens } from "@gp/genre";
import { seededRandom } from "@gp/grid";
import { describe, expect, test } from "vitest";
import { brokenRules } from "../src/index.js";

async function messages(text) {
  const genre = await genreOfText(text);
  const { puzzle, progress } = genre.read(text);
  return brokenRules(genre, puzzle, withGivens(genre, puzzle, progress)).map(({ message }) => message);
}

describe.each([...genreIds, ...classicIds])("%s", (id) => {
  async function example() {
    const genre = await loadGenre(id);
    const { puzzle, solution } = genre.read(genre.definition.example);
    return { genre, puzzle, marks: genre.definition.solution.toMarks(solution, puzzle) };
  }

  test("no part of the solution is faulted", async () => {
    const { genre, puzzle, marks } = await example();
    const random = seededRandom(1);
    for (const share of [0, 0.2, 0.5, 0.8, 1]) {
      const some = (entries) => entries.map((entry) => (random.chance(share) ? entry : null));
      const progress = withGivens(genre, puzzle, { cells: some(marks.cells), joins: some(marks.joins) });
      expect(brokenRules(genre, puzzle, progress)).toEqual([]);
    }
  });

  test("the givens are part of the solution, and do not solve it", async () => {
    const { genre, puzzle, marks } = await example();
    const full = genre.withAllClues(puzzle, genre.definition.solution.fromMarks(marks, puzzle));
    expect(withGivens(genre, full, marks)).toEqual(marks);
    expect(isSolved(genre, puzzle, marks)).toBe(true);
    expect(isSolved(genre, puzzle, blankMarks(puzzle))).toBe(false);
  });

  test("finished work that is wrong is faulted", async () => {
    const { genre, puzzle, marks } = await example();
    const kind = genre.definition.solution;
    const givens = genre.definition.givens?.(puzzle) ?? [];
    const cell = marks.cells.findIndex((mark, place) => mark !== "." && (givens[place] ?? null) === null);
    const other = kind.palette(puzzle).findLast((mark) => mark !== marks.cells[cell]);
    // Along the grid lines, it is a join that says there is no line.
    const noLine = kind.gesture === "sides";
    const wrong = marks.joins.includes(true)
      ? { cells: blankMarks(puzzle).cells, joins: marks.joins.map((joined) => (joined === null ? null : noLine)) }
      : { ...marks, cells: marks.cells.with(cell, other) };
    expect(brokenRules(genre, puzzle, withGivens(genre, puzzle, wrong))).not.toEqual([]);
  });
});

test("a line is faulted once it holds too many, or has no room left", async () => {
  const puzzle = "genre: battleships\nfleet: 1 1 1 1\nleft: 2 . .\ncolumns: 5\nprogress:\n";
  const rest = "\n? ? ? ? ?\n? ? ? ? ?";
  expect(await messages(`${puzzle}# ? ? ? ?${rest}`)).toEqual([]);
  expect(await messages(`${puzzle}# ? # ? #${rest}`)).toEqual(["Row 1 has 3 ship pieces, not 2."]);
  expect(await messages(`${puzzle}# . . . .${rest}`)).toEqual(["Row 1 has 1 ship piece, not 2."]);
});

test("groups are faulted only once they are cut off", async () => {
  const puzzle = "genre: tapa\nrows: 2\ncolumns: 7\nprogress:\n";
  expect(await messages(`${puzzle}# ? ? . ? ? #\n? ? ? ? ? ? ?`)).toEqual([]);
  expect(await messages(`${puzzle}# ? ? . ? ? #\n? ? ? . ? ? ?`)).toEqual([expect.stringContaining("connected")]);
});

test("a wrong guess that breaks no rule yet is not given away", async () => {
  // The given 1 forces another at r2c2, but it takes two clues to see that.
  const puzzle = "genre: coins\ncoins: 1 2\nleft: 3 3\ntop: 3 3\ngrid:\n1 .\n. .\n";
  expect(await messages(`${puzzle}progress:\n? ?\n? 2`)).toEqual([]);
});

test("a stray line beside a right loop leaves it unsolved", async () => {
  const masyu = await loadGenre("masyu");
  const solved = (last) => {
    const { puzzle, progress } = masyu.read(`rows: 3\ncolumns: 2\nprogress:\n┌ ┐\n└ ┘\n${last}`);
    return isSolved(masyu, puzzle, progress);
  };
  expect([solved("?-R ?"), solved("?+R ?")]).toEqual([true, false]);
});

test.each([
  ["genre: masyu\nrows: 3\ncolumns: 2\nprogress:\n?+R+D ?+D\n?+R+D ?\n? ?", "The line branches at r2c1."],
  [
    "genre: masyu\nrows: 3\ncolumns: 2\nprogress:\n┌ ┐\n└ ┘\n?+R ?",
    "All is right but for a stray line from r3c1 to r3c2.",
  ],
  ["genre: slitherlink\nrows: 2\ncolumns: 2\nprogress:\n?-R-D ?-D\n? ?", "The line branches at a corner of r1c1."],
  [
    "genre: spiral-galaxies\nrows: 2\ncolumns: 3\ngalaxies: r1.5c2\nprogress:\n?-R ? ?\n? ? ?",
    "The regions are right, but a border parts r1c1 from r1c2, inside one of them.",
  ],
])("a line that is drawn amiss is faulted where it is (%#)", async (text, message) => {
  expect(await messages(text)).toEqual([message]);
  const genre = await genreOfText(text);
  expect(isSolved(genre, genre.parse(text), genre.read(text).progress)).toBe(false);
});

test("one wrong border in an empty grid is faulted alone", async () => {
  const genre = await loadGenre("spiral-galaxies");
  const { puzzle, progress } = genre.read(
    `rows: 4\ncolumns: 4\ngalaxies: r1.5c1.5 r1.5c3.5 r3.5c2.5\nprogress:\n?-R ? ? ?\n${"? ? ? ?\n".repeat(3)}`,
  );
  expect(brokenRules(genre, puzzle, progress).map(({ cells }) => cells)).toEqual([[0, 1]]);
});

test("regions can be finished by joining their cells", async () => {
  const genre = await loadGenre("spiral-galaxies");
  const solved = (first) => {
    const { puzzle, progress } = genre.read(
      `rows: 2\ncolumns: 3\ngalaxies: r1c2 r2c1.5 r2c3\nprogress:\n${first}\n? ? ?`,
    );
    return isSolved(genre, puzzle, progress);
  };
  expect([solved("?+R ?+R ?"), solved("?+R ? ?")]).toEqual([true, false]);
});
