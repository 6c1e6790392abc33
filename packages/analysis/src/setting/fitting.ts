import type { Draft, Puzzle } from "@gp/genre";
import type { Cell } from "@gp/grid";
import type { Exchanger } from "./exchanging.js";
import type { Job } from "./job.js";
import { type Level, reaches } from "./level.js";
import { walkThrough } from "./walking.js";

export type Fit<P extends Puzzle, S> = Draft<P, S> | "too easy" | "too hard";

const MOST_FAULTS_HELPED = 5;
const MOST_TRIES_IN_VAIN = 10;
/** Not to reach the level counts as so many steps above it. */
const FAULTS_OF_FALLING_SHORT = 2;

interface Walk {
  /** For each step above the level's ceiling, its cells. */
  readonly excess: readonly (readonly Cell[])[];
  readonly faults: number;
}

function walkOf<P extends Puzzle, S>(job: Job<P, S>, { puzzle }: Draft<P, S>, level: Level): Walk {
  const { steps } = walkThrough(job, puzzle);
  const excess = steps.filter(({ cost }) => cost > level.ceiling).map(({ cells }) => cells);
  const used = steps.map(({ technique: name, cost }) => ({ name, cost }));
  return { excess, faults: excess.length + (reaches(level, used) ? 0 : FAULTS_OF_FALLING_SHORT) };
}

/**
 * The draft, if a walk finds it at the level. A walk may prefer one dear step to many cheap ones, which no estimate
 * foresees, so where it does, the puzzle is helped until it no longer does.
 */
export function fitted<P extends Puzzle, S>(
  job: Job<P, S>,
  first: Draft<P, S>,
  level: Level,
  exchanger: Exchanger<P, S>,
): Fit<P, S> {
  const { random } = job;
  let [draft, walk] = [first, walkOf(job, first, level)];
  const outcome = walk.excess.length > 0 ? "too hard" : "too easy";
  if (walk.faults > MOST_FAULTS_HELPED) return outcome;
  for (let inVain = 0; walk.excess.length > 0 && inVain < MOST_TRIES_IN_VAIN; inVain++) {
    const next = exchanger.helped(draft, random.pick(random.pick(walk.excess)) ?? 0);
    const other = next && walkOf(job, next, level);
    if (!next || !other || other.faults > walk.faults) continue;
    if (other.faults < walk.faults) inVain = 0;
    [draft, walk] = [next, other];
  }
  return walk.faults === 0 ? draft : outcome;
}
