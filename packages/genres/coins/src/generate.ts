import type { Generator, Symbols } from "@gp/genre";
import { makeGrid } from "@gp/grid";
import type { Coins } from "./parse.js";
import type { CoinsVariables } from "./solve.js";

const CURRENCIES = [
  [1, 2, 5, 10, 20, 50],
  [1, 5, 10, 25, 50, 100],
  [1, 5, 10, 50, 100, 500],
];

export const generator: Generator<Coins, Symbols<number>, CoinsVariables> = {
  size: { rows: 5, columns: 5 },

  draft({ size, random, blank }) {
    const coins = random.pick(CURRENCIES);
    return { puzzle: blank({ coins }), solution: makeGrid(size, () => random.pick(coins)) };
  },
};
