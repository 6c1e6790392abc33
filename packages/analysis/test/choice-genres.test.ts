import { loadGenre } from "@gp/all";
import { describe, expect, test } from "vitest";
import { explain, hint } from "../src/index.js";

const magnets = await loadGenre("magnets");
const hamSandwiches = await loadGenre("ham-sandwiches");
const crisscross = await loadGenre("crisscross");
const noSetInARow = await loadGenre("no-set-in-a-row");

describe("magnets", () => {
  test.each([
    ["at a glance", "regions: a a\nleft-plus: 0", "Row 1 takes no + sign, so r1c1 and r1c2 stay empty."],
    [
      "odd stretch",
      "regions:\na b c\na b c\nleft-plus: 2 .",
      "Row 1 needs 2 + signs, and with no two side by side, no more than 2 fit in r1c1–r1c3, so r1c1 and r1c3 hold +, and r2c1 and r2c3 hold −.",
    ],
    [
      "counting plates",
      "regions:\na a b\nc c b\nleft-plus: 1 .\nleft-minus: 1 .",
      "Row 1 takes 1 + and 1 −, which leaves 1 cell empty, and an empty plate along it would take two, which leaves only r1c3, so r1c3 and r2c3 stay empty.",
    ],
    [
      "balance of a line",
      "regions:\na a b b c\nd d e e c\nleft-plus: 1 .\nleft-minus: 2 .",
      "Row 1 takes 1 more − than +, and whole plates have as many of each, so r1c5 must bring 1 more − than +. That works only if r1c5 holds −, and r2c5 holds +.",
    ],
  ])("the first hint is by %s", (technique, text, sentence) => {
    expect(hint(magnets, magnets.parse(text), { all: true }).steps[0]).toMatchObject({ technique, sentence });
  });

  test.each([
    [
      "regions: a a b b\nleft-plus: 3",
      "Row 1 needs 3 + signs, and only the plates at r1c1 and r1c3 can give one each.",
    ],
    [
      "regions: a a b b\nleft-plus: 2\nleft-minus: 1",
      "Row 1 takes 1 more + than −, but is made of whole plates, which have as many of each.",
    ],
  ])("%j is told why it has no solution", (text, sentence) => {
    expect(explain(magnets, magnets.parse(text)).reasons).toMatchObject([{ sentence }]);
  });
});

describe("ham-sandwiches", () => {
  test.each([
    [
      "at a glance",
      "hams: 1\nbreads: 2\ngrid:\nB B .\n. . .\n. . .",
      "Row 1 needs 1 ham and has just 1 place left, so r1c3 holds ham.",
    ],
    [
      "places for a sandwich",
      "hams: 2\nbreads: 2\ncolumns: 4\nleft: 2 . . .",
      "With no hams outside it, the sandwich of the 2 left of row 1 can only span r1c1–r1c4, so r1c1 and r1c4 hold bread, and r1c2 and r1c3 hold ham.",
    ],
    [
      "both ends",
      "hams: 2\nbreads: 3\ncolumns: 5\nleft: 1 . . . .\nright: 0 . . . .",
      "There are 2 ways left to fill row 1 with the 1 at its left and the 0 at its right (bread, ham, bread, bread, ham; or ham, bread, ham, bread, bread). In both, r1c4 holds bread.",
    ],
  ])("the first hint is by %s", (technique, text, sentence) => {
    expect(hint(hamSandwiches, hamSandwiches.parse(text), { all: true }).steps[0]).toMatchObject({
      technique,
      sentence,
    });
  });

  test.each([
    ["hams: 3\nbreads: 2\nrows: 4\ncolumns: 4", "3 hams and 2 breads do not fit in a line of 4 cells."],
    ["hams: 1\nbreads: 2\nrows: 3\ncolumns: 4", "The grid has 3 rows and 4 columns, but must be square."],
  ])("%j is told why it has no solution", (text, sentence) => {
    expect(explain(hamSandwiches, hamSandwiches.parse(text)).reasons).toMatchObject([{ sentence }]);
  });
});

describe("crisscross", () => {
  test.each([
    [
      "only word for a run",
      "words: CAT DOG\ngrid: . O . # . . .",
      "The run r1c1–r1c3 (?O?) takes DOG, the only word left that fits.",
    ],
    [
      "shared letters",
      "words: CAT COW\ngrid: . . . # . . .",
      "The words left for the run r1c1–r1c3 are CAT and COW, so r1c1 holds C.",
    ],
    [
      "only run for a word",
      "words: CAT COW DOG\ngrid: C . . # C . . # . . .",
      "The word DOG fits nowhere but in r1c9–r1c11, so it goes there.",
    ],
  ])("the first hint is by %s", (technique, text, sentence) => {
    expect(hint(crisscross, crisscross.parse(text), { all: true }).steps[0]).toMatchObject({ technique, sentence });
  });

  test.each([
    ["words: AB CDE\ngrid: . .", "The word CDE has 3 letters, and no run is of that length."],
    ["words: AB\ngrid: . . # . . .", "The run r1c4–r1c6 has 3 cells, and no word is of that length."],
    [
      "words: AB CD EF\ngrid: . . # . .",
      "The list has 3 words of 2 letters (AB, CD and EF), but the grid has 2 runs of that length (r1c1–r1c2 and r1c4–r1c5).",
    ],
    ["words: AB\ngrid: . . # .", "r1c4 lies in no run, so it is part of no word."],
    ["words: AB CD\ngrid: A D # . .", "No word is left that fits the run r1c1–r1c2 (AD)."],
    ["words: AB\ngrid: Z .", "No word can bring the Z that is given at r1c1."],
  ])("%j is told why it has no solution", (text, sentence) => {
    expect(explain(crisscross, crisscross.parse(text)).reasons).toMatchObject([{ sentence }]);
  });
});

describe("no-set-in-a-row", () => {
  test.each([
    [
      "cases",
      "A A . B A",
      "A triangle at r1c3 would make three triangles in a row with r1c1 and r1c2. A circle at r1c3 would make three different shapes in a row with r1c2 and r1c4. With the triangle out too, r1c3 holds a square.",
    ],
  ])("the first hint is by %s", (technique, text, sentence) => {
    expect(hint(noSetInARow, noSetInARow.parse(text), { all: true }).steps[0]).toMatchObject({ technique, sentence });
  });

  test.each([["A B C", "The cells from r1c1 to r1c3 hold three different shapes in a row."]])(
    "%j is told why it has no solution",
    (text, sentence) => {
      expect(explain(noSetInARow, noSetInARow.parse(text)).reasons).toMatchObject([{ sentence }]);
    },
  );
});
