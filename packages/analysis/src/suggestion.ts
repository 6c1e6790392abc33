import type { Clue, Genre, Puzzle } from "@gp/genre";
import { findRival } from "./rivals.js";
import { necessary } from "./thinning.js";
import { inTime } from "./time.js";

/** Clues to add, with the puzzle that they make and its one solution. */
export interface Suggestion<P extends Puzzle, S> {
  readonly clues: readonly Clue[];
  readonly puzzle: P;
  readonly solution: S;
}

const MOST_TARGETS = 40;
const MOST_TARGETS_FOR_SEVERAL_CLUES = 4;
const MOST_WITNESSES = 60;

/**
 * Looks for one clue that leaves only one of the known solutions, and failing that for as few as it can find.
 * Each solution that turns up on the way spares later solves: a clue that it meets cannot be enough.
 */
export function suggestClues<P extends Puzzle, S>(
  genre: Genre<P, S>,
  puzzle: P,
  known: readonly S[],
  deadline: number,
): { suggestion?: Suggestion<P, S>; partial: boolean } {
  const solutions = [...known];
  const present = new Set(genre.clues(puzzle).map(({ field, index }) => `${field} ${index}`));
  const admits = (candidate: P, solution: S): boolean => genre.validate(candidate, solution).length === 0;
  let best: Suggestion<P, S> | undefined;

  function aimAt(solution: S) {
    const full = genre.withAllClues(puzzle, solution);
    const candidates = genre.clues(full).filter(({ field, index }) => !present.has(`${field} ${index}`));
    const adding = (clues: readonly Clue[]): P => genre.withClues(puzzle, full, clues);
    const witnesses = (): S[] =>
      solutions.slice(-MOST_WITNESSES).filter((each) => JSON.stringify(each) !== JSON.stringify(solution));
    const rivalOf = (clues: readonly Clue[], tried: readonly S[] = []): S | undefined => {
      const added = adding(clues);
      const witness = tried.find((each) => admits(added, each));
      const rival = witness ?? findRival(genre, added, solution, { deadline });
      if (rival === undefined && clues.length < (best?.clues.length ?? Infinity))
        best = { clues, puzzle: added, solution };
      if (rival !== undefined && witness === undefined) solutions.push(rival);
      return rival;
    };
    return { candidates, witnesses: witnesses(), rivalOf };
  }

  const finished = inTime(() => {
    for (let target = 0; !best && target < Math.min(solutions.length, MOST_TARGETS); target++) {
      const { candidates, witnesses, rivalOf } = aimAt(solutions[target]);
      for (const clue of candidates) {
        if (Date.now() > deadline) return false;
        const rival = rivalOf([clue], witnesses);
        if (rival === undefined) return true;
        if (!witnesses.includes(rival)) witnesses.push(rival);
      }
    }
    let spent = 0;
    for (const solution of solutions.slice(0, MOST_TARGETS)) {
      const { candidates, rivalOf } = aimAt(solution);
      if (candidates.length === 0 || rivalOf(candidates) !== undefined) continue;
      necessary(candidates, (clues) => rivalOf(clues) === undefined);
      if (best?.clues.length === 2 || ++spent === MOST_TARGETS_FOR_SEVERAL_CLUES) break;
    }
    return true;
  });
  return { suggestion: best, partial: !finished };
}
