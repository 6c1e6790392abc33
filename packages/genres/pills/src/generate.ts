import type { Generator } from "@gp/genre";
import { cellCount, cellsWhere, makeGrid, orientations, placementsOf, shapeFromText, times } from "@gp/grid";
import type { Pills, PillsSolution } from "./parse.js";
import type { PillsVariables } from "./solve.js";

const SHAPES = orientations(shapeFromText("###"));
const CELLS_PER_PILL = 8;
const MOST_PILLS = 24;

export const generator: Generator<Pills, PillsSolution, PillsVariables> = {
  size: { rows: 10, columns: 10 },
  conventions: { shown: ["top", "left"] },
  refuse: ({ rows, columns }) => (Math.max(rows, columns) < 3 ? "a pill needs three cells in a line" : undefined),

  draft({ size, random, blank }) {
    const count = Math.min(MOST_PILLS, Math.max(1, Math.floor(cellCount(size) / CELLS_PER_PILL)));
    const pills = times(count, (index) => index + 1);
    const solution = makeGrid(size, (): PillsSolution[number] => ".");
    const grid = makeGrid(size, () => 0);
    for (const value of pills) {
      const places = SHAPES.flatMap((shape) => placementsOf(size, shape, (cell) => solution[cell] === "."));
      if (places.length === 0) return undefined;
      const cells = random.pick(places);
      for (const cell of cells) solution[cell] = value;
      for (let dot = 0; dot < value; dot++) grid[random.pick(cells)]++;
    }
    // The other cells get dots like those in the pills, so that nothing stands out.
    const dotsInPills = grid.filter((_, cell) => solution[cell] !== ".");
    for (const cell of cellsWhere(solution, (value) => value === ".")) grid[cell] = random.pick(dotsInPills);
    return { puzzle: blank({ pills, grid }), solution };
  },

  // One more dot, or one less, in a cell that only the rival covers spoils that pill and no other.
  mend({ puzzle, solution }, rival, { random }) {
    const spare = cellsWhere(solution, (value, cell) => value === "." && rival[cell] !== ".");
    if (spare.length === 0) return undefined;
    const cell = random.pick(spare);
    const dots = puzzle.grid[cell] + (puzzle.grid[cell] > 0 && random.chance(0.5) ? -1 : 1);
    return { puzzle: { ...puzzle, grid: puzzle.grid.with(cell, dots) }, solution };
  },
};
