import { type Genre, type Puzzle, pointsOf, type Sheet, type SolveResult } from "@gp/genre";
import type { Cell } from "@gp/grid";
import { grade } from "../grade.js";
import type { Difficulty } from "../reasoning/techniques.js";
import { designate } from "../setting/designate.js";
import { deadlineOf, type TimeLimit, timeLeft } from "../time.js";
import { fingerprintOf } from "./fingerprint.js";
import { likelySlip } from "./slips.js";
import { aboutKey, aboutPoints, aboutSolution, aboutWalk, lacksDesignation } from "./warnings.js";

export type Finding = "right" | "wrong" | "not stated" | "not checked";

export interface Audit {
  readonly status: SolveResult<unknown>["status"];
  readonly statedSolution: Finding;
  readonly statedAnswer: Finding;
  /** The right key, where the puzzle has one. */
  readonly answer?: string;
  readonly points?: number;
  readonly difficulty?: Difficulty;
  readonly effort?: number;
  /** Where it has no designated rows or cells: those that are settled last, and the key that they give. */
  readonly proposal?: {
    readonly answerRows?: readonly number[];
    readonly answerCells?: readonly Cell[];
    readonly answer: string;
  };
  /** Equal for two puzzles if one is the other, be it turned or mirrored. */
  readonly fingerprint?: string;
  /** What must be mended before it is printed. */
  readonly faults: readonly string[];
  readonly warnings: readonly string[];
  /** Time ran out before everything was checked. */
  readonly partial: boolean;
}

const VERDICT_FAULTS = {
  unique: [],
  timeout: [],
  none: ["it has no solution"],
  multiple: ["it has more than one solution"],
};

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
  const only = result.status === "unique" ? result.solution : undefined;
  const warnings = [
    ...(only === undefined
      ? []
      : [...aboutKey(genre, puzzle, answer ?? "", graded), ...aboutSolution(genre, puzzle, only)]),
    ...(graded ? aboutWalk(graded) : []),
    ...aboutPoints(puzzle),
  ];
  const designated =
    only !== undefined && graded && lacksDesignation(genre, puzzle) && designate(genre, puzzle, only, graded);
  return {
    status: result.status,
    statedSolution: stated === undefined ? "not stated" : violation ? "wrong" : "right",
    statedAnswer:
      key === undefined ? "not stated" : solution === undefined ? "not checked" : keyIsWrong ? "wrong" : "right",
    answer: result.status === "unique" ? answer : undefined,
    points,
    difficulty: graded?.difficulty,
    effort: graded?.effort,
    proposal: designated
      ? {
          answerRows: designated.answerRows,
          answerCells: designated.answerCells,
          answer: genre.answer(designated, only),
        }
      : undefined,
    fingerprint: only === undefined ? undefined : fingerprintOf(genre, puzzle, only),
    faults,
    warnings,
    partial: result.status === "timeout" || (result.status === "unique" && !graded),
  };
}
