import type { Clue, Genre, Puzzle } from "@gp/genre";
import { explainAmbiguity, type SeveralSolutions } from "./ambiguity.js";
import { explainConflict, type NoSolution } from "./conflict.js";
import type { Intent } from "./fixes/aim.js";
import { findRival } from "./rivals.js";
import { deadlineOf, inTime, type TimeLimit, timeLeft } from "./time.js";

export interface OneSolution<S> {
  readonly status: "unique";
  readonly solution: S;
  /** Any one of these could go. Two at once may not. */
  readonly redundant: readonly Clue[];
  /** Time ran out before every clue was tried. */
  readonly partial: boolean;
}

export type Explanation<P extends Puzzle, S> =
  OneSolution<S> | SeveralSolutions<P, S> | NoSolution | { readonly status: "timeout"; readonly partial: true };

/** The verdict on a puzzle, with what a setter can do about it. Fixes keep to a `solution` or `progress` that is given. */
export function explain<P extends Puzzle, S>(
  genre: Genre<P, S>,
  puzzle: P,
  limit: TimeLimit & Intent<NoInfer<S>> = {},
): Explanation<P, S> {
  const deadline = deadlineOf(limit);
  const result = genre.solve(puzzle, timeLeft(deadline));
  if (result.status === "timeout") return { status: "timeout", partial: true };
  if (result.status === "none") return explainConflict(genre, puzzle, deadline, limit);
  if (result.status === "multiple")
    return explainAmbiguity(genre, puzzle, [result.solution, result.other], deadline, limit);

  const { solution } = result;
  const clues = genre.clues(puzzle);
  const redundant: Clue[] = [];
  const finished = inTime(() => {
    clues.forEach((clue, index) => {
      limit.onProgress?.(index, clues.length);
      if (findRival(genre, genre.withoutClues(puzzle, [clue]), solution, { deadline }) === undefined)
        redundant.push(clue);
    });
    return true;
  });
  return { status: "unique", solution, redundant, partial: !finished };
}
