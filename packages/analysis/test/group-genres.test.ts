import { loadGenre } from "@gp/all";
import { expect, test } from "vitest";
import { explain, hint } from "../src/index.js";

test.each([
  [
    "fillomino",
    "one way out",
    "grid: 3 . . 1",
    "The 3 at r1c1 needs 2 more cells and has only one way out, so r1c2 and r1c3 each hold 3.",
  ],
  [
    "spiral-galaxies",
    "mirrored border",
    "rows: 2\ncolumns: 3\ngalaxies: r1c1 r1c2.5 r2c2",
    "Circle A cannot take r2c1, whose mirror image is off the grid, so a border parts r1c1 from r2c1.",
  ],
  [
    "spiral-galaxies",
    "mirrored border",
    "rows: 3\ncolumns: 3\ngalaxies: r1c2 r2.5c2",
    "Circle A cannot take r2c1 or r2c3, whose mirror images are off the grid, so a border parts r1c1 from r2c1 and r1c3 from r2c3.",
  ],
  [
    "countries",
    "at a glance",
    "left: 2\ngrid: . A . B",
    "Only region A can reach r1c1, as every other letter is walled off from it. So r1c1 belongs to region A.",
  ],
])("a walk of %s tells %s", async (id, technique, text, sentence) => {
  const genre = await loadGenre(id);
  const { steps } = hint(genre, genre.parse(text), { all: true });
  expect(steps.find((step) => step.technique === technique).sentence).toBe(sentence);
});

test.each([
  ["fillomino", "grid: 3 . 1", "Regions of 1 + 3 need 4 cells, but the grid has 3."],
  [
    "fillomino",
    "grid: 2 2 2",
    "The 2 at r1c1 needs one more cell, and would have to run into the 2 at r1c3 and make a group of more than 2.",
  ],
  [
    "spiral-galaxies",
    "rows: 1\ncolumns: 4\ngalaxies: r1c2",
    "No circle can reach r1c4, as the mirror image of r1c4 about circle A is off the grid.",
  ],
  ["fillomino", "grid:\n1 1 .\n. . .", "The 1s at r1c1 and r1c2 touch."],
  ["countries", "left: 3\ngrid: A . B", "Region A can have only r1c1 and r1c2, too few for the 3 left of row 1."],
  ["countries", "left: 4\ngrid: A . .", "The 4 left of row 1 has a line of only 3 cells."],
])("a %s with no solution is told why", async (id, text, sentence) => {
  const genre = await loadGenre(id);
  expect(explain(genre, genre.parse(text)).reasons.at(-1).sentence).toBe(sentence);
});
