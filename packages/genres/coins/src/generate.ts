import { type Generator, type Symbols, symbolsIn } from "@gp/genre";
import { differingCells, makeGrid } from "@gp/grid";
import { not } from "@gp/solver";
import type { Coins } from "./parse.js";
import type { CoinsVariables } from "./solve.js";
import { cluesOf } from "./validate.js";

const CURRENCIES = [
  [1, 2, 5, 10, 20, 50],
  [1, 5, 10, 25, 50, 100],
  [1, 5, 10, 50, 100, 500],
];
/** With large coins, a total all but tells which are in its line. */
const SMALL_CHANGE = [1, 2, 5];
const MOST_CHANGES = 100;

export const generator: Generator<Coins, Symbols<number>, CoinsVariables> = {
  size: { rows: 5, columns: 5 },
  conventions: { shown: ["top", "left"], avoided: ["grid"] },
  impliedBy: (solution) => ({ coins: symbolsIn(solution) }),

  // The best puzzles need no given coins, so coins that the totals leave in doubt are drawn again.
  draft({ size, random, blank, sample, aim }) {
    const puzzle = blank({ coins: aim === "expert" ? SMALL_CHANGE : random.pick(CURRENCIES) });
    const { coins } = puzzle;
    const solution = makeGrid(size, () => random.pick(coins));
    for (let changes = 0; changes < MOST_CHANGES; changes++) {
      const rival = sample({ ...puzzle, ...cluesOf(puzzle, solution), grid: puzzle.grid }, (model, { values }) =>
        model.requireAny(solution.map((value, cell) => not(values[cell].is(value)))),
      );
      if (!rival) break;
      solution[random.pick(differingCells(solution, rival))] = random.pick(coins);
    }
    return { puzzle, solution };
  },
};
