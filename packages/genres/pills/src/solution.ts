import { type SolutionKind, symbolSolution, wholeNumber } from "@gp/genre/rules";
import { boundsOf, shapeOf } from "@gp/grid";
import { drawPills } from "./draw.js";
import type { Pills, PillsSolution } from "./parse.js";

export const solution: SolutionKind<Pills, PillsSolution> = {
  ...symbolSolution<Pills, number>({
    notation: wholeNumber(),
    palette: ({ pills }) => [...pills, "."],
    describe: (value) => `lies in the ${value}-pill`,
  }),
  draw: drawPills,
  markOfPiece(cells, puzzle) {
    const { rows, columns } = boundsOf(shapeOf(puzzle, cells));
    const dots = cells.reduce((sum, cell) => sum + puzzle.grid[cell], 0);
    const isPill = cells.length === puzzle.length && rows * columns === cells.length && Math.min(rows, columns) === 1;
    return isPill && puzzle.pills.includes(dots) ? dots : undefined;
  },
};
