import type { Generator } from "@gp/genre";
import { cellCount } from "@gp/grid";
import type { OverlappingSquares, Square } from "./parse.js";
import type { OverlappingSquaresVariables } from "./solve.js";

const CELLS_PER_SQUARE = 13;
/** On a large grid, squares as dense as on a small one are too hard to pack, and to prove unique. */
const MOST_SQUARES_PER_LINE = 0.4;
const LONGEST_SIDE = 7;

export const generator: Generator<OverlappingSquares, readonly Square[], OverlappingSquaresVariables> = {
  size: { rows: 10, columns: 10 },
  conventions: { density: 0.06 },
  impliedBy: (solution) => ({ squares: solution.map(({ side }) => side).sort((one, other) => one - other) }),

  draft({ size, random, blank, sample, wanted }) {
    const longest = Math.min(LONGEST_SIDE, Math.ceil(0.7 * Math.min(size.rows, size.columns)));
    const shortest = longest > 3 ? 2 : 1;
    const count = Math.ceil(
      Math.min(cellCount(size) / CELLS_PER_SQUARE, MOST_SQUARES_PER_LINE * (size.rows + size.columns)),
    );
    const sides = wanted.cells.filter((mark) => typeof mark === "number");
    while (sides.length < count) sides.push(shortest + random.below(longest - shortest + 1));
    const puzzle = blank({ squares: sides.sort((one, other) => one - other) });
    const solution = sample(puzzle);
    return solution && { puzzle, solution };
  },
};
