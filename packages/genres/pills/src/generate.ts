import type { Draft, Generator } from "@gp/genre";
import {
  type Cell,
  cellCount,
  cellsWhere,
  makeGrid,
  orientations,
  placementsOf,
  type Random,
  shapeFromText,
  times,
} from "@gp/grid";
import type { Pills, PillsSolution } from "./parse.js";
import type { PillsVariables } from "./solve.js";

const CELLS_PER_PILL = 8;
const MOST_PILLS = 24;

const valuesIn = (marks: readonly unknown[]): number[] =>
  [...new Set(marks)].filter((mark) => typeof mark === "number").sort((one, other) => one - other);

/** One more dot in the cell, or one less. Inside a pill, another of its cells makes up for that. */
function redotted({ puzzle, solution }: Draft<Pills, PillsSolution>, cell: Cell, random: Random) {
  const grid = [...puzzle.grid];
  const change = grid[cell] > 0 && random.chance(0.5) ? -1 : 1;
  grid[cell] += change;
  if (solution[cell] !== ".") grid[random.pick(cellsWhere(solution, (value) => value === solution[cell]))] -= change;
  return grid.includes(-1) ? undefined : { puzzle: { ...puzzle, grid }, solution };
}

export const generator: Generator<Pills, PillsSolution, PillsVariables> = {
  size: { rows: 10, columns: 10 },
  conventions: { shown: ["top", "left"] },
  rulesOfLayout: ["value", "line-sum"],
  refuse: ({ rows, columns }) => (Math.max(rows, columns) < 3 ? "a pill needs three cells in a line" : undefined),
  refuseSketch({ stated: { pills = [], length = 3 } = {}, rows, columns }, wanted) {
    const stray = pills.length > 0 ? valuesIn(wanted.cells).find((value) => !pills.includes(value)) : undefined;
    if (stray !== undefined) return `the pill ${stray} is not in the list`;
    const hasRoom = length <= Math.max(rows, columns) && pills.length * length <= rows * columns;
    return hasRoom ? undefined : "the grid has no room for its pills";
  },
  impliedBy(solution) {
    const pills = valuesIn(solution);
    return { pills, length: solution.filter((value) => value === pills[0]).length };
  },

  draft({ size, random, blank, wanted }) {
    const count = Math.min(MOST_PILLS, Math.max(1, Math.floor(cellCount(size) / CELLS_PER_PILL)));
    const { pills, length } = blank({ pills: valuesIn([...times(count, (index) => index + 1), ...wanted.cells]) });
    const shapes = orientations(shapeFromText("#".repeat(length)));
    const marks = [...wanted.cells];
    const grid = makeGrid(size, () => 0);
    for (const value of pills) {
      const begun = cellsWhere(marks, (mark) => mark === value);
      const places = shapes
        .flatMap((shape) => placementsOf(size, shape, (cell) => (marks[cell] ?? value) === value))
        .filter((place) => begun.every((cell) => place.includes(cell)));
      if (places.length === 0) return undefined;
      const cells = random.pick(places);
      for (const cell of cells) marks[cell] = value;
      for (let dot = 0; dot < value; dot++) grid[random.pick(cells)]++;
    }
    const solution = marks.map((mark) => (typeof mark === "number" ? mark : "."));
    // The other cells get dots like those in the pills, so that nothing stands out.
    const dotsInPills = grid.filter((_, cell) => solution[cell] !== ".");
    for (const cell of cellsWhere(solution, (value) => value === ".")) grid[cell] = random.pick(dotsInPills);
    return { puzzle: blank({ pills, grid }), solution };
  },

  mend: (draft, rival, { random, layouts }) => redotted(draft, layouts.doubtful(draft, rival), random),
  ease: (draft, cell, { random }) => redotted(draft, cell, random),
};
