import type { Genre, Puzzle } from "@gp/genre";
import { type Grounds, PremiseModel } from "./grounds.js";
import { findSolution } from "./rivals.js";
import { necessary } from "./thinning.js";
import { inTime, type TimeLimit } from "./time.js";

export interface NoSolution {
  readonly status: "none";
  /** Without any one of its clues, the rest can be met. Where it has none, the layout and the rules are at odds. */
  readonly conflict: Grounds;
  /** Time ran out: the conflict is real, but may be larger than it need be, and its rules may not be named. */
  readonly partial: boolean;
}

export function explainConflict<P extends Puzzle, S>(
  genre: Genre<P, S>,
  puzzle: P,
  deadline: number,
  { onProgress }: TimeLimit,
): NoSolution {
  const all = genre.clues(puzzle);
  const bare = genre.withoutClues(puzzle, all);
  let conflict: Grounds = { rules: [], clues: all, regions: [] };
  const finished = inTime(() => {
    // Each subset is solved as a puzzle of its own, so the claim does not rest on how a model tags its clues.
    necessary(all, (clues, dropped) => {
      onProgress?.(all.indexOf(dropped[dropped.length - 1]), all.length);
      if (findSolution(genre, genre.withClues(bare, puzzle, clues), { deadline }) !== undefined) return false;
      conflict = { ...conflict, clues };
      return true;
    });
    const reduced = new PremiseModel(genre, genre.withClues(bare, puzzle, conflict.clues), deadline);
    const isConflict = (assumptions: readonly number[]): boolean => !reduced.model.engine.solve(assumptions);
    const { rules, regions } = reduced.groundsOf(reduced.shrink(reduced.premises, isConflict));
    // A layout can be hopeless before any rule is stated, and then it is so under them all.
    conflict = { ...conflict, regions, rules: rules.length > 0 ? rules : Object.keys(genre.rules) };
    return true;
  });
  return { status: "none", conflict, partial: !finished };
}
