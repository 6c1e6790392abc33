import {
  cellPoint,
  cellsField,
  type Fields,
  listed,
  listField,
  type Notation,
  type Puzzle,
  type SolutionKind,
  symbolSolution,
  wholeNumber,
} from "@gp/genre/rules";
import {
  type Cell,
  cellAt,
  cellName,
  cellsWhere,
  type Grid,
  makeGrid,
  nameCells,
  type Point,
  pointOf,
  type Size,
} from "@gp/grid";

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

/** From a square's top-left cell to its bottom-right one: `r1c1–r3c3`. */
export const spanOf = (size: Size, topLeft: Cell, length: number): string =>
  `${cellName(size, topLeft)}${length > 1 ? `–${cellName(size, topLeft + (length - 1) * (size.columns + 1))}` : ""}`;

const oneSquare = (length: number): string => `${[8, 11, 18].includes(length) ? "an" : "a"} ${length}×${length} square`;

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
  describe: (mark) => `is the top left of ${typeof mark === "number" ? oneSquare(mark) : "no square"}`,
  describeAll({ cells }, puzzle) {
    const clauses = cells.flatMap((mark, cell) =>
      typeof mark === "number" ? `${oneSquare(mark)} lies at ${spanOf(puzzle, cell, mark)}` : [],
    );
    const bare = cellsWhere(cells, (mark) => mark === ".");
    if (bare.length > 0) clauses.push(`no square has its top left at ${nameCells(puzzle, bare, "or")}`);
    return listed(clauses);
  },
};
