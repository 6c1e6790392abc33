import { allGrids, testGenre } from "@gp/testkit";
import { expect, test } from "vitest";
import { easyAsAbc } from "../src/easy-as-abc.js";

const SIZE = { rows: 3, columns: 3 };
const TWO = "letters: A B\nrows: 2\ncolumns: 2\n";
const GRIDS = [...allGrids(SIZE, ["A", "B", "."])];

testGenre(easyAsAbc, {
  readme: new URL("../docs/easy-as-abc.md", import.meta.url),
  boards: 8,
  tiny: (random) => easyAsAbc.blank(SIZE, { letters: ["A", "B"], top: [random.pick(["A", "B"]), null, null] }),
  candidates: () => GRIDS,
  broken: {
    listed: `${TWO}solution:\nA C\nB A`,
    once: `${TWO}solution:\nA .\nB A`,
    first: `${TWO}top: B .\nsolution:\nA B\nB A`,
    given: `${TWO}grid:\nx .\n. .\nsolution:\nA B\nB A`,
  },
});

test.each([
  [`${TWO}top: C .`, "found C, which is not among the letters"],
  ["letters: A X\nrows: 2\ncolumns: 2", "a letter other than X"],
  ["letters: A\nrows: 2\ncolumns: 3", "expected a square one"],
])("%j is refused", (text, message) => {
  expect(() => easyAsAbc.parse(text)).toThrow(message);
});
