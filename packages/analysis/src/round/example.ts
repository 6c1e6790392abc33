import { type Genre, type Puzzle, PuzzleError, type Sheet } from "@gp/genre";
import { grade } from "../grade.js";
import { designate } from "../setting/designate.js";
import { generate } from "../setting/generate.js";
import { deadlineOf, type TimeLimit, timeLeft } from "../time.js";
import { fingerprintOf } from "./fingerprint.js";

const MOST_SEEDS = 8;

/** The example with the puzzle's style of key, which a field such as `answer-style` sets. */
function styledLike<P extends Puzzle, S>(genre: Genre<P, S>, example: P, puzzle: P): P {
  const { instructions } = genre.definition.key;
  const styles = [...genre.fields]
    .filter(([, { shape }]) => shape.kind === "other")
    .map(([property]) => ({ [property]: puzzle[property as keyof P] }))
    .filter((style) => instructions({ ...example, ...style }) !== instructions(example));
  return Object.assign({}, example, ...styles);
}

/**
 * A solved example for a puzzle's instructions: its own, or else the genre's, with a key of the same style. It is never one
 * of the `secret` puzzles. Throws a `PuzzleError` if the puzzle's own is one, or has not just one solution.
 */
export function exampleFor<P extends Puzzle, S>(
  genre: Genre<P, S>,
  puzzle: P,
  secret: readonly Sheet<P, S>[],
  limit: TimeLimit = {},
): Sheet<P, S> | undefined {
  const deadline = deadlineOf(limit);
  const hidden = new Set(
    secret.flatMap((each) => (each.solution === undefined ? [] : fingerprintOf(genre, each.puzzle, each.solution))),
  );
  const solved = (example: P): { puzzle: P; solution: S } | string => {
    const result = genre.solve(example, timeLeft(deadline));
    if (result.status !== "unique") return "has not been shown to have just one solution";
    const { solution } = result;
    return hidden.has(fingerprintOf(genre, example, solution))
      ? "is one of the round's puzzles"
      : { puzzle: example, solution };
  };
  const text = puzzle.example ?? genre.definition.example;
  const usual = text === undefined ? undefined : genre.parse(text);
  let found = usual && solved(usual);
  if (puzzle.example !== undefined && typeof found === "string") throw new PuzzleError(`its example ${found}`);
  for (let seed = 1; typeof found !== "object" && seed <= MOST_SEEDS; seed++) {
    const size = usual && { rows: usual.rows, columns: usual.columns };
    const made = generate(genre, { size, seed, ...timeLeft(deadline) });
    found = made.status === "generated" ? solved(made.puzzle) : undefined;
  }
  if (typeof found !== "object") return undefined;
  const { solution } = found;
  const styled = styledLike(genre, found.puzzle, puzzle);
  const keyOf = ({ answerRows, answerCells }: P): string => (answerCells ? "cells" : answerRows ? "rows" : "all");
  if (keyOf(styled) === keyOf(puzzle)) return { puzzle: styled, solution };
  const bare = { ...styled, answerRows: undefined, answerCells: undefined };
  const graded = keyOf(puzzle) !== "all" && grade(genre, bare, timeLeft(deadline));
  if (!graded) return { puzzle: bare, solution };
  return { puzzle: designate(genre, bare, solution, graded, keyOf(puzzle) === "rows" ? "rows" : "cells"), solution };
}
