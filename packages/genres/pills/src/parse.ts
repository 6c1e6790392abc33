import {
  type Fields,
  filledField,
  lineField,
  listField,
  orEmpty,
  type Puzzle,
  type SolutionKind,
  type Symbols,
  symbolSolution,
  valueField,
  wholeNumber,
} from "@gp/genre/rules";
import { boundsOf, type Grid, makeGrid, shapeOf } from "@gp/grid";
import { drawPills } from "./draw.js";

export interface Pills extends Puzzle {
  /** The value of each pill: the number of dots inside it. */
  readonly pills: readonly number[];
  readonly length: number;
  readonly top: readonly (number | null)[];
  readonly left: readonly (number | null)[];
  /** The dots in each cell. */
  readonly grid: Grid<number>;
}

/** Each cell holds the value of its pill. */
export type PillsSolution = Symbols<number>;

export const fields: Fields<Pills> = {
  pills: listField(wholeNumber(), { distinct: true }),
  length: valueField(wholeNumber({ min: 1 }), 3),
  top: lineField("top", wholeNumber()),
  left: lineField("left", wholeNumber()),
  grid: {
    ...filledField({ ...orEmpty(wholeNumber(), 0), write: String }),
    absent: (size) => makeGrid(size, () => 0),
  },
};

export const solution: SolutionKind<Pills, PillsSolution> = {
  ...symbolSolution<Pills, number>({
    notation: wholeNumber(),
    palette: ({ pills }) => [...pills, "."],
    describe: (value) => `lies in the pill of value ${value}`,
  }),
  draw: drawPills,
  markOfPiece(cells, puzzle) {
    const { rows, columns } = boundsOf(shapeOf(puzzle, cells));
    const dots = cells.reduce((sum, cell) => sum + puzzle.grid[cell], 0);
    const isPill = cells.length === puzzle.length && rows * columns === cells.length && Math.min(rows, columns) === 1;
    return isPill && puzzle.pills.includes(dots) ? dots : undefined;
  },
};
