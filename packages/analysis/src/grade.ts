import type { Genre, Puzzle } from "@gp/genre";
import type { Grid } from "@gp/grid";
import type { Technique } from "@gp/solver";
import { cellsOfFact, factsOf, isDecided } from "./facts.js";
import { type Hints, hint } from "./hint.js";
import type { Difficulty } from "./reasoning/techniques.js";
import type { TimeLimit } from "./time.js";

export interface Grade {
  /** That of the hardest technique that the walk needs. */
  readonly difficulty: Difficulty;
  /** It grows with the work of the whole walk. */
  readonly effort: number;
  /** Those of its steps, each once, at the most that it cost. */
  readonly techniques: readonly Technique[];
  /** For each cell, the share of the cells that are settled when it is: 1 for the last, or for one that never is. */
  readonly settledAt: Grid<number>;
}

/** How hard a puzzle with one solution is for a person. Any other is `expert`. `undefined` if time ran out. */
export function grade<P extends Puzzle, S>(genre: Genre<P, S>, puzzle: P, limit: TimeLimit = {}): Grade | undefined {
  const hints = hint(genre, puzzle, { timeoutMs: limit.timeoutMs, all: true });
  return hints.status === "timeout" ? undefined : gradeFrom(puzzle, hints);
}

/** From a whole walk. */
export function gradeFrom(puzzle: Puzzle, hints: Hints): Grade {
  const byCost = hints.steps.toSorted((one, other) => one.cost - other.cost);
  const techniques = [...new Map(byCost.map(({ technique: name, cost }) => [name, { name, cost }])).values()];
  return {
    techniques,
    difficulty: hints.difficulty ?? "expert",
    effort: hints.effort ?? 0,
    settledAt: settling(puzzle, hints),
  };
}

function settling(puzzle: Puzzle, { steps, status }: Hints): number[] {
  const last = steps.at(-1)?.progress;
  const moments = new Array<number>(puzzle.rows * puzzle.columns).fill(status === "solved" ? 0 : steps.length);
  for (const fact of last && status === "solved" ? factsOf(last) : []) {
    const moment = steps.findIndex(({ progress }) => isDecided(progress, fact));
    for (const cell of cellsOfFact(puzzle, fact)) moments[cell] = Math.max(moments[cell], moment);
  }
  const ranked = moments.toSorted((one, other) => one - other);
  const shares = new Map(ranked.map((moment, rank) => [moment, (rank + 1) / moments.length]));
  return moments.map((moment) => shares.get(moment) ?? 1);
}
