import { type Genre, listed, type Puzzle, quote, type Sheet, type SolveResult } from "@gp/genre";
import { rowsOf } from "@gp/grid";
import { type Grade, grade } from "../grade.js";
import type { Difficulty } from "../reasoning/techniques.js";
import { settledBy, strongestRows } from "../setting/designate.js";
import { deadlineOf, type TimeLimit, timeLeft } from "../time.js";
import { likelySlip } from "./slips.js";

export type Finding = "right" | "wrong" | "not stated" | "not checked";

export interface Audit {
  readonly status: SolveResult<unknown>["status"];
  readonly statedSolution: Finding;
  readonly statedAnswer: Finding;
  /** The right key, where the puzzle has one. */
  readonly answer?: string;
  readonly points?: number;
  readonly difficulty?: Difficulty;
  /** What must be mended before it is printed. */
  readonly faults: readonly string[];
  readonly warnings: readonly string[];
  /** Time ran out before everything was checked. */
  readonly partial: boolean;
}

/** A key is weak if it can be read off with this share of the walk done. */
const EARLY = 0.6;

const VERDICT_FAULTS = {
  unique: [],
  timeout: [],
  none: ["it has no solution"],
  multiple: ["it has more than one solution"],
};

/** A puzzle's points, if they are stated as a number. */
export const pointsOf = ({ points }: Puzzle): number | undefined =>
  /^\d+(\.\d+)?$/.test(points ?? "") ? Number(points) : undefined;

/** The check before a puzzle goes to print. */
export function audit<P extends Puzzle, S>(
  genre: Genre<P, S>,
  { puzzle, solution: stated, answer: key }: Sheet<P, S>,
  limit: TimeLimit = {},
): Audit {
  const deadline = deadlineOf(limit);
  const result = genre.solve(puzzle, timeLeft(deadline));
  const faults: string[] = [...VERDICT_FAULTS[result.status]];
  const [violation] = stated === undefined ? [] : genre.validate(puzzle, stated);
  if (violation) faults.push(`the stated solution is wrong: ${violation.message}`);

  const solution = result.status === "unique" ? result.solution : violation ? undefined : stated;
  const answer = solution === undefined ? undefined : genre.answer(puzzle, solution);
  const keyIsWrong = key !== undefined && solution !== undefined && !genre.checkAnswer(puzzle, solution, key);
  if (keyIsWrong) {
    const slip = likelySlip(genre, puzzle, solution, key);
    faults.push(`the stated key is wrong${slip ? ` (${slip})` : ""}: it should be ${answer}`);
  }

  const graded = result.status === "unique" ? grade(genre, puzzle, timeLeft(deadline)) : undefined;
  const points = pointsOf(puzzle);
  const warnings = graded ? weakKey(puzzle, graded) : [];
  if (puzzle.points !== undefined && points === undefined)
    warnings.push(`its points, ${quote(puzzle.points)}, are no number and are left out of the total`);
  return {
    status: result.status,
    statedSolution: stated === undefined ? "not stated" : violation ? "wrong" : "right",
    statedAnswer:
      key === undefined ? "not stated" : solution === undefined ? "not checked" : keyIsWrong ? "wrong" : "right",
    answer: result.status === "unique" ? answer : undefined,
    points,
    difficulty: graded?.difficulty,
    faults,
    warnings,
    partial: result.status === "timeout" || (result.status === "unique" && !graded),
  };
}

function weakKey(puzzle: Puzzle, graded: Grade): string[] {
  const cells = puzzle.answerCells ?? puzzle.answerRows?.flatMap((row) => rowsOf(puzzle)[row]);
  const share = cells ? settledBy(cells, graded) : 1;
  if (share > EARLY) return [];
  const better = listed(strongestRows(puzzle, graded).map((row) => row + 1));
  return [
    `the key is weak: it is settled with ${Math.round(100 * share)}% of the cells done, while rows ${better} come last`,
  ];
}
