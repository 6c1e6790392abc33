import { type Genre, hasContent, type Puzzle, PuzzleError, plural, pointsOf } from "@gp/genre";
import type { TimeLimit } from "../time.js";
import { likelySlip } from "./slips.js";

export interface Score {
  /** The last three mean that the puzzle has no one key to mark against. */
  readonly status: "right" | "wrong" | "unanswered" | "none" | "multiple" | "timeout";
  readonly points: number;
  readonly available: number;
  readonly answer?: string;
  readonly slip?: string;
}

/** Marks a typed key against the puzzle's one solution. */
export function score<P extends Puzzle, S>(
  genre: Genre<P, S>,
  puzzle: P,
  typed: string | undefined,
  limit: TimeLimit = {},
): Score {
  const result = genre.solve(puzzle, limit);
  const available = pointsOf(puzzle) ?? 0;
  if (result.status !== "unique") return { status: result.status, points: 0, available };
  const answer = genre.answer(puzzle, result.solution);
  if (typed === undefined) return { status: "unanswered", points: 0, available, answer };
  if (genre.checkAnswer(puzzle, result.solution, typed))
    return { status: "right", points: available, available, answer };
  return { status: "wrong", points: 0, available, answer, slip: likelySlip(genre, puzzle, result.solution, typed) };
}

const NUMBERED = /^\s*(\d+)\s*(?::|[.)](?=\s|$)|\t)(.*)$/;

/**
 * The typed key for each of `count` puzzles. Either every line starts with its puzzle's number (`3: KEY`), or the
 * lines come in order, with a blank one or `-` for a puzzle that was skipped.
 */
export function readAnswers(lines: readonly string[], count: number): (string | undefined)[] {
  const answers = new Array<string | undefined>(count).fill(undefined);
  const entries = lines
    .map((text, index) => ({ text, line: index + 1, column: 1 }))
    .filter(({ text }) => hasContent(text) || text.trim() === "");
  const isNumbered = NUMBERED.test(entries.find(({ text }) => hasContent(text))?.text ?? "");
  const seen = new Set<number>();
  entries.forEach((entry, position) => {
    if (!hasContent(entry.text)) return;
    const match = NUMBERED.exec(entry.text);
    if (Boolean(match) !== isNumbered)
      throw new PuzzleError('expected a number such as "3:" before every key, or before none', entry);
    const index = match ? Number(match[1]) - 1 : position;
    if (index < 0 || index >= count)
      throw new PuzzleError(`found a key for puzzle ${index + 1}, but the round has ${plural(count, "puzzle")}`, entry);
    if (seen.has(index)) throw new PuzzleError(`found a second key for puzzle ${index + 1}`, entry);
    seen.add(index);
    const key = (match ? match[2] : entry.text).trim();
    answers[index] = key === "" || key === "-" ? undefined : key;
  });
  return answers;
}
