import type { Genre, Puzzle } from "@gp/genre";
import { type Cell, columnsOf, rowsOf } from "@gp/grid";
import type { Grade } from "../grade.js";

const ROWS_IN_A_KEY = 2;

/** The share of the walk that is done when the last of some cells is settled. */
export const settledBy = (cells: readonly Cell[], { settledAt }: Grade): number =>
  Math.max(0, ...cells.map((cell) => settledAt[cell]));

/** The rows that are settled last, top first. They are kept apart where the grid has room. */
export function strongestRows(puzzle: Puzzle, grade: Grade): number[] {
  const lateness = rowsOf(puzzle).map(
    (row) => settledBy(row, grade) + row.reduce((sum, cell) => sum + grade.settledAt[cell], 0) / row.length,
  );
  const chosen: number[] = [];
  for (const row of [...lateness.keys()].sort((one, other) => lateness[other] - lateness[one])) {
    if (chosen.length < ROWS_IN_A_KEY && (puzzle.rows < 4 || chosen.every((other) => Math.abs(other - row) > 1)))
      chosen.push(row);
  }
  return chosen.sort((one, other) => one - other);
}

/** Points a puzzle's key at the places that a competitor reaches last. */
export function designate<P extends Puzzle, S>(
  genre: Genre<P, S>,
  puzzle: P,
  solution: S,
  grade: Grade,
  reads = genre.definition.key.reads,
): P {
  if (reads === "columns") return puzzle;
  const givens = new Set(genre.clues(puzzle).flatMap(({ cells }) => cells));
  const tellsSomething = (cell: Cell): boolean =>
    !givens.has(cell) && genre.answer({ ...puzzle, answerCells: [cell] }, solution) !== "";
  const latest = (line: readonly Cell[]): Cell[] =>
    line
      .filter(tellsSomething)
      .sort((one, other) => grade.settledAt[other] - grade.settledAt[one])
      .slice(0, 1);
  const answerCells = reads === "cells" ? columnsOf(puzzle).flatMap(latest) : [];
  return answerCells.length > 0 ? { ...puzzle, answerCells } : { ...puzzle, answerRows: strongestRows(puzzle, grade) };
}
