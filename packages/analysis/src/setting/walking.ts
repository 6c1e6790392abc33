import type { Puzzle } from "@gp/genre";
import { OutOfTime } from "@gp/solver";
import { type Hints, hint } from "../hint.js";
import { timeLeft } from "../time.js";
import type { Job } from "./job.js";

/** A walk may take longer than all else, and the one that ends a climb is needed again for the grade. */
const walks = new WeakMap<Puzzle, Hints>();

/** The whole walk of a puzzle that a job has made. */
export function walkThrough<P extends Puzzle, S>({ genre, budget }: Job<P, S>, puzzle: P): Hints {
  const known = walks.get(puzzle);
  if (known) return known;
  const hints = hint(genre, puzzle, { all: true, ...timeLeft(budget.deadline) });
  if (hints.status === "timeout") throw new OutOfTime();
  budget.work.addWalk(hints.effort ?? 0);
  walks.set(puzzle, hints);
  return hints;
}
