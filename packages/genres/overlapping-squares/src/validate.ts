import { plural, type Violation } from "@gp/genre/rules";
import { type Cell, cellAt, cellName, type Size } from "@gp/grid";
import type { OverlappingSquares, Square } from "./parse.js";
import { cellsOf, sumsOf } from "./sums.js";

const nameOf = ({ side, row, column }: Square): string => `${side}×${side} square from r${row + 1}c${column + 1}`;

export function* validate(puzzle: OverlappingSquares, squares: readonly Square[]): Iterable<Violation> {
  yield* checkList(puzzle, squares);
  for (const [index, one] of squares.entries()) {
    // One fault for each square keeps the report short where many lie on one another.
    const later = squares.slice(index + 1);
    const twin = later.find(({ row, column }) => row === one.row && column === one.column);
    const other = twin ?? later.find((each) => contactOf(one, each));
    if (!other) continue;
    const message = `The ${nameOf(one)} and the ${nameOf(other)} share ${contactOf(one, other)}.`;
    const cells = [...new Set([...cellsOf(puzzle, one), ...cellsOf(puzzle, other)])];
    yield { rule: "apart", message, cells, ...(twin && { alsoBreaks: "own-corner" }) };
  }
  const sums = sumsOf(puzzle, squares);
  for (let cell = 0; cell < sums.length; cell++) {
    const clue = puzzle.grid[cell];
    if (clue === null || clue === sums[cell]) continue;
    const message = `The sides of the squares that hold ${cellName(puzzle, cell)} add up to ${sums[cell]}, not ${clue}.`;
    yield { rule: "sum", message, cells: [cell] };
  }
}

const topLeftCells = (size: Size, squares: readonly Square[]): Cell[] =>
  squares.flatMap(({ row, column }) => cellAt(size, row, column) ?? []);

function* checkList(puzzle: OverlappingSquares, squares: readonly Square[]): Iterable<Violation> {
  for (const side of new Set([...puzzle.squares, ...squares.map((square) => square.side)])) {
    const drawn = squares.filter((square) => square.side === side);
    const listed = puzzle.squares.filter((other) => other === side).length;
    if (drawn.length === listed) continue;
    const message = `The grid has ${plural(drawn.length, "square")} of side ${side}, but the list has ${listed || "none"}.`;
    yield { rule: "squares", message, cells: topLeftCells(puzzle, drawn) };
  }
  for (const square of squares) {
    const { side, row, column } = square;
    if (Math.min(row, column) >= 0 && row + side <= puzzle.rows && column + side <= puzzle.columns) continue;
    const message = `The ${nameOf(square)} does not lie inside the grid.`;
    yield { rule: "squares", message, cells: cellsOf(puzzle, square) };
  }
}

/** What two outlines have in common, other than points at which they cross. */
function contactOf(one: Square, other: Square): string | undefined {
  const overlap = (axis: "row" | "column"): number =>
    Math.min(one[axis] + one.side, other[axis] + other.side) - Math.max(one[axis], other[axis]);
  const shareLine = (axis: "row" | "column"): boolean =>
    one[axis] === other[axis] || one[axis] + one.side === other[axis] + other.side || overlap(axis) === 0;
  if (overlap("row") < 0 || overlap("column") < 0 || !(shareLine("row") || shareLine("column"))) return undefined;
  return overlap("row") === 0 && overlap("column") === 0 ? "a corner" : "part of an edge";
}

export const cluesOf = (puzzle: OverlappingSquares, squares: readonly Square[]): Partial<OverlappingSquares> => ({
  grid: sumsOf(puzzle, squares),
});
