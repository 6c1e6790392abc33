import type { Genre, Puzzle } from "@gp/genre";
import { type Fact, literalsFor, withFacts } from "./facts.js";
import { findSolution } from "./rivals.js";

/** A solution that has some marks, and a puzzle whose model can state them all. */
export interface Agreement<P extends Puzzle, S> {
  readonly solution: S;
  readonly puzzle: P;
}

/** Finds a solution with all these marks. */
export function findAgreeing<P extends Puzzle, S>(
  genre: Genre<P, S>,
  puzzle: P,
  facts: readonly Fact[],
  deadline: number,
): Agreement<P, S> | undefined {
  const kind = genre.definition.solution;
  const solve = (each: P): S | undefined =>
    findSolution(genre, each, { deadline }, (model, { picture }) => {
      for (const literal of literalsFor(picture, facts)) model.require(literal);
    });
  const loose = solve(puzzle);
  if (loose === undefined) return undefined;
  // A model may have no literal for a mark, such as a large area in Fillomino, until it is given as a clue.
  const marked = new Set(facts.flatMap((fact) => ("cell" in fact && kind.input === "borders" ? fact.cell : [])));
  if (marked.size === 0) return { solution: loose, puzzle };
  const full = genre.withAllClues(
    puzzle,
    kind.fromMarks(withFacts(puzzle, facts, kind.toMarks(loose, puzzle)), puzzle),
  );
  const asClues = genre.clues(full).filter(({ cells }) => cells.length === 1 && marked.has(cells[0]));
  const pinned = genre.withClues(puzzle, full, asClues);
  const solution = solve(pinned);
  return solution === undefined ? undefined : { solution, puzzle: pinned };
}
