import {
  type Cell,
  cellsWhere,
  columnOf,
  connectedGroups,
  type Edge,
  edgeBetween,
  type Point,
  regionsFromGroups,
  rowOf,
} from "@gp/grid";
import type { GenreRules } from "../contract.js";
import type { Puzzle } from "../puzzle.js";
import type { Marks } from "./kind.js";
import { joinsOfEquals } from "./partition.js";

/** A solver's marks, with what the puzzle itself gives filled in. */
export function withGivens<P extends Puzzle, S>({ definition }: GenreRules<P, S>, puzzle: P, marks: Marks): Marks {
  const givens = definition.givens?.(puzzle) ?? [];
  return { ...marks, cells: marks.cells.map((mark, cell) => givens[cell] ?? mark) };
}

/** The lines and borders among some marks that a solution lacks. Its other notes do not matter. */
function strayIn<P extends Puzzle, S>({ definition }: GenreRules<P, S>, puzzle: P, marks: Marks, solution: S): Stray {
  const kind = definition.solution;
  const { cells, joins } = kind.toMarks(solution, puzzle);
  const isLine = kind.input === "loop";
  return {
    edges: cellsWhere(marks.joins, (joined, edge) => joined === isLine && joins[edge] === !isLine),
    cells:
      kind.gesture === "sides" ? cellsWhere(marks.cells, (mark, cell) => mark === "#" && cells[cell] !== mark) : [],
  };
}

/** Regions may be drawn by joining their cells, with no border at all. A circle joins the cells that it stands between. */
function withBordersAroundJoins<P extends Puzzle, S>(genre: GenreRules<P, S>, puzzle: P, marks: Marks): Marks {
  const circles = genre.definition.draw(puzzle).items.flatMap((item) => (item.kind === "symbol" ? item.at : []));
  const isUnder = ({ row, column }: Point, cell: Cell): boolean =>
    Math.abs(rowOf(puzzle, cell) - row) < 1 && Math.abs(columnOf(puzzle, cell) - column) < 1;
  const isJoined = (one: Cell, other: Cell): boolean =>
    marks.joins[edgeBetween(puzzle, one, other)] ?? circles.some((at) => isUnder(at, one) && isUnder(at, other));
  const regions = regionsFromGroups(
    puzzle,
    connectedGroups(puzzle, () => true, isJoined),
  );
  return { ...marks, joins: joinsOfEquals(puzzle, regions) };
}

interface Stray {
  readonly edges: readonly Edge[];
  readonly cells: readonly Cell[];
}

/** The solution that some marks make, taking what is undecided to be empty, with any lines that are drawn besides. */
export function solutionIn<P extends Puzzle, S>(
  genre: GenreRules<P, S>,
  puzzle: P,
  marks: Marks,
): { readonly solution: S; readonly stray: Stray } | undefined {
  const kind = genre.definition.solution;
  const given = withGivens(genre, puzzle, marks);
  const mayBeJoined = kind.input === "borders" && !kind.gesture && marks.joins.includes(true);
  for (const reading of mayBeJoined ? [given, withBordersAroundJoins(genre, puzzle, given)] : [given]) {
    const solution = kind.fromMarks(reading, puzzle);
    if (genre.validate(puzzle, solution).length === 0)
      return { solution, stray: strayIn(genre, puzzle, marks, solution) };
  }
  return undefined;
}

/** Whether the marks make a solution, with no stray line or border. */
export function isSolved<P extends Puzzle, S>(genre: GenreRules<P, S>, puzzle: P, marks: Marks): boolean {
  const stray = solutionIn(genre, puzzle, marks)?.stray;
  return stray?.edges.length === 0 && stray.cells.length === 0;
}
