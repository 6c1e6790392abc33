import type { GenreRules } from "../contract.js";
import type { Puzzle } from "../puzzle.js";
import type { Marks } from "./kind.js";

/** A solver's marks, with what the puzzle itself gives filled in. */
export function withGivens<P extends Puzzle, S>({ definition }: GenreRules<P, S>, puzzle: P, marks: Marks): Marks {
  const givens = definition.givens?.(puzzle) ?? [];
  return { ...marks, cells: marks.cells.map((mark, cell) => givens[cell] ?? mark) };
}

/** Whether the marks make a solution, taking what is undecided to be empty. Notes do not matter, but a stray line does. */
export function isSolved<P extends Puzzle, S>(genre: GenreRules<P, S>, puzzle: P, marks: Marks): boolean {
  const kind = genre.definition.solution;
  const solution = kind.fromMarks(withGivens(genre, puzzle, marks), puzzle);
  if (genre.validate(puzzle, solution).length > 0) return false;
  const { cells, joins } = kind.toMarks(solution, puzzle);
  if (kind.gesture === "sides")
    return (
      marks.joins.every((joined, edge) => joined !== false || !joins[edge]) &&
      marks.cells.every((mark, cell) => mark !== "#" || cells[cell] === mark)
    );
  return kind.input !== "loop" || marks.joins.every((joined, edge) => !joined || joins[edge]);
}
