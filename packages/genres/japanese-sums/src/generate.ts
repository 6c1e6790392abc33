import { type Generator, type Symbols, symbolsIn } from "@gp/genre";
import { cells, columnOf, columnsOf, makeGrid, rowOf, rowsOf, times } from "@gp/grid";
import type { JapaneseSums } from "./parse.js";
import type { JapaneseSumsVariables } from "./solve.js";

const HIGHEST_NUMBER = 9;
const SHARE_FILLED = 0.75;

export const generator: Generator<JapaneseSums, Symbols<number>, JapaneseSumsVariables> = {
  size: { rows: 7, columns: 7 },
  conventions: { shown: ["top", "left"], avoided: ["grid"] },
  impliedBy: (solution) => ({ numbers: symbolsIn(solution) }),

  draft({ size, random, blank, aim }) {
    // With more numbers than a line has cells, a sum says less about them.
    const usual = Math.max(2, size.rows - 1, size.columns - 1);
    const highest = Math.min(HIGHEST_NUMBER, aim === "expert" ? Math.round(1.5 * usual) : usual);
    const puzzle = blank({ numbers: times(highest, (index) => index + 1) });
    const solution = makeGrid<number | ".">(size, () => ".");
    for (const cell of random.shuffled(cells(size)).slice(0, Math.ceil(SHARE_FILLED * solution.length))) {
      const seen = [...rowsOf(size)[rowOf(size, cell)], ...columnsOf(size)[columnOf(size, cell)]];
      const free = puzzle.numbers.filter((number) => seen.every((other) => solution[other] !== number));
      if (free.length > 0) solution[cell] = random.pick(free);
    }
    return { puzzle, solution };
  },
};
