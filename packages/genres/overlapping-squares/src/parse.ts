import {
  cellPoint,
  cellsField,
  type Fields,
  listField,
  type Notation,
  type Puzzle,
  type SolutionKind,
  symbolSolution,
  wholeNumber,
} from "@gp/genre/rules";
import { cellAt, type Grid, makeGrid, type Point, pointOf } from "@gp/grid";

export interface OverlappingSquares extends Puzzle {
  /** The side of each square. */
  readonly squares: readonly number[];
  readonly grid: Grid<number | null>;
}

/** `row` and `column` are those of its top-left cell. */
export interface Square extends Point {
  readonly side: number;
}

const side = wholeNumber({ min: 1 });

export const fields: Fields<OverlappingSquares> = {
  squares: listField(side),
  grid: cellsField(wholeNumber()),
};

export const square: Notation<Square> = {
  expected: "a square's side and top-left cell, such as 3@r1c2",
  read(text) {
    const [before, after = "", ...more] = text.split("@");
    const length = side.read(before);
    const corner = cellPoint.read(after);
    return length && corner && more.length === 0 ? { side: length, ...corner } : undefined;
  },
  write: (each) => `${each.side}@${cellPoint.write(each)}`,
};

const list = listField(square);

const sidesInCorners = symbolSolution<OverlappingSquares, number>({
  notation: side,
  palette: ({ squares }) => [...new Set(squares.toSorted((one, other) => one - other)), "."],
  draw(length, cell, puzzle) {
    const { row, column } = pointOf(puzzle, cell);
    const size = { rows: Math.min(length, puzzle.rows - row), columns: Math.min(length, puzzle.columns - column) };
    return { kind: "outline", cell, size, form: "box" };
  },
});

/** A list of squares. As no two share a corner, its marks are each square's side in its top-left cell. */
export const solution: SolutionKind<OverlappingSquares, readonly Square[]> = {
  ...sidesInCorners,
  input: "placements",
  read: (section, puzzle) =>
    list
      .readings(section)[0]
      .value(puzzle)
      .toSorted((one, other) => one.row - other.row || one.column - other.column || one.side - other.side),
  write: (squares) => squares.map(square.write).join(" "),
  toMarks(squares, puzzle) {
    const sides = makeGrid(puzzle, (): number | "." => ".");
    for (const each of squares) {
      const cell = cellAt(puzzle, each.row, each.column);
      if (cell !== undefined) sides[cell] = each.side;
    }
    return sidesInCorners.toMarks(sides, puzzle);
  },
  fromMarks({ cells }, puzzle) {
    const squares: Square[] = [];
    cells.forEach((mark, cell) => {
      if (typeof mark === "number") squares.push({ side: mark, ...pointOf(puzzle, cell) });
    });
    return squares;
  },
  describe: (mark) =>
    mark === "." ? "has no square's top-left corner" : `has the top-left corner of a square of side ${mark}`,
};
