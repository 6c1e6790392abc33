import { times } from "@gp/grid";
import { allGrids, testGenre } from "@gp/testkit";
import { expect, test } from "vitest";
import { coins } from "../src/index.js";

testGenre(coins, {
  tiny: (random) =>
    coins.blank(
      { rows: 1 + random.below(2), columns: 2 + random.below(2) },
      { coins: random.shuffled([0, 1, 2, 3, 5, 10]).slice(3 + random.below(2)) },
    ),
  candidates: (puzzle) => allGrids(puzzle, [...puzzle.coins, ...(puzzle.rows === 1 ? [4, "."] : [])]),
  broken: {
    coin: "coins: 1 2\ngrid: . .\nsolution: 1 3",
    total: "coins: 1 2\nleft: 4\ngrid: . .\nsolution: 1 2",
    given: "coins: 1 2\ngrid: 2 .\nsolution: 1 2",
  },
});

const repeated = (count, clue) => times(count, () => clue).join(" ");

test.each([
  ["a given that is no coin", "coins: 1 2\ngrid: 3 ."],
  ["no coins", "coins:\ntop: 1\nleft: 1"],
  ["a total out of reach", "coins: 1 2\ntop: 999999999 .\nrows: 2"],
  ["an odd total of even coins", `coins: 2 10 5000 70000\nrows: 1\ncolumns: 200\nleft: 1000001`],
  ["rows worth more than the columns", `coins: 1 2 5\ntop: ${repeated(15, 40)}\nleft: 41 ${repeated(14, 40)}`],
])("%s leaves no solution", (_, text) => {
  expect(coins.solve(coins.parse(text)).status).toBe("none");
});

test("a coin listed twice is an error", () => {
  expect(() => coins.parse("coins: 1 2 1\ngrid: .")).toThrow('"1" is listed twice');
});

test("an empty cell is a broken rule", () => {
  const puzzle = coins.parse("coins: 1 2\ngrid: . .");
  expect(coins.validate(puzzle, [1, "."])).toEqual([{ rule: "coin", message: "Cell r1c2 has no coin.", cells: [1] }]);
});
