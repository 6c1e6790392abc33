import { loadAllGenres } from "@gp/all";
import fc from "fast-check";

/** Every genre with its example, solved and half done. */
export const SOLVED = (await loadAllGenres()).map((genre) => {
  const puzzle = { ...genre.parse(genre.definition.example), title: "Première", author: "A. Setter", points: "12" };
  const { solution } = genre.solve(puzzle);
  const { cells, joins } = genre.definition.solution.toMarks(solution, puzzle);
  const half = (marks) => marks.map((mark, index) => (2 * index < marks.length ? mark : null));
  const stated = {
    solution,
    answer: genre.answer(puzzle, solution),
    progress: { cells: half(cells), joins: half(joins) },
  };
  return { id: genre.id, genre, puzzle, stated, text: genre.print(puzzle, stated) };
});

/** Clean files: the example with any of its clues, or of those that its solution allows. */
export function cleanFiles({ genre, puzzle, stated }) {
  const full = genre.withAllClues(puzzle, stated.solution);
  return fc.subarray(genre.clues(full)).map((dropped) => genre.print(genre.withoutClues(full, dropped), stated));
}
