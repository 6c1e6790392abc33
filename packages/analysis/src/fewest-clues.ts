import type { Clue, Genre, Puzzle } from "@gp/genre";
import { findSolution } from "./rivals.js";
import { necessary } from "./thinning.js";
import { checkTime, inTime } from "./time.js";

/** A hard question is put off. That gives a small conflict early, and with fewer clues the question is often easy. */
const CONFLICTS_BY_ROUND = [400, 1600, Infinity];

/**
 * Drops clues from a puzzle with no solution until none can go, the `suspects` last. It calls `visit` with the clues
 * that are left, and how many of those are known to be needed, so the last call stands if time runs out. Each subset is
 * solved as a puzzle of its own, so the claim does not rest on how a model tags its clues.
 */
export function shrinkConflict<P extends Puzzle, S>(
  genre: Genre<P, S>,
  puzzle: P,
  isSuspect: (clue: Clue) => boolean,
  deadline: number,
  visit: (left: readonly Clue[], neededCount: number) => void,
): void {
  let left = genre.clues(puzzle);
  const bare = genre.withoutClues(puzzle, left);
  const needed = new Set<Clue>();
  const shrinksTo = (kept: readonly Clue[], conflictLimit: number): boolean => {
    const rest = left.filter((clue) => needed.has(clue) || kept.includes(clue));
    const subset = genre.withClues(bare, puzzle, rest);
    const isMet = inTime(() => findSolution(genre, subset, { deadline, conflictLimit }) !== undefined);
    if (isMet === undefined) checkTime(deadline);
    else if (!isMet) left = rest;
    else if (rest.length === left.length - 1) for (const clue of left) if (!rest.includes(clue)) needed.add(clue);
    visit(left, needed.size);
    return isMet === false;
  };
  if (left.some(isSuspect)) shrinksTo(left.filter(isSuspect), CONFLICTS_BY_ROUND[1]);
  for (const conflictLimit of CONFLICTS_BY_ROUND) {
    const doubtful = left.filter((clue) => !needed.has(clue));
    doubtful.sort((one, other) => Number(isSuspect(one)) - Number(isSuspect(other)));
    necessary(doubtful, (kept) => shrinksTo(kept, conflictLimit));
  }
}
