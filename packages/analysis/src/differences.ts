import type { GenreRules, Puzzle } from "@gp/genre";
import type { Cell } from "@gp/grid";
import { cellsOfFacts, factsOf, holdsIn } from "./facts.js";

/** The cells in which two solutions differ, or at whose edges they do. */
export function differences<P extends Puzzle, S>(
  { definition }: GenreRules<P, S>,
  puzzle: P,
  one: S,
  other: S,
): Cell[] {
  const otherMarks = definition.solution.toMarks(other, puzzle);
  return cellsOfFacts(
    puzzle,
    factsOf(definition.solution.toMarks(one, puzzle)).filter((fact) => !holdsIn(otherMarks, fact)),
  );
}
