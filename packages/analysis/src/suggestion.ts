import type { Clue, Genre, Puzzle } from "@gp/genre";
import { placeOf } from "./grounds.js";
import { findRival, findSolution } from "./rivals.js";
import { necessary } from "./thinning.js";
import { checkTime, inTime, timeLeft } from "./time.js";

/** Clues to add, with the puzzle that they make and its one solution. */
export interface Suggestion<P extends Puzzle, S> {
  readonly clues: readonly Clue[];
  readonly puzzle: P;
  readonly solution: S;
}

/** Up to so many solutions are listed. If those are all, no single clue that would do is missed. */
const MOST_LISTED = 300;
const MOST_SINGLE_CLUES_TRIED = 300;
/** Solutions drawn at random, since those that are listed differ little. */
const MOST_DRAWN = 200;
const MOST_TARGETS_THINNED = 8;

/** A solution, and the clues that could be added for it. */
interface Target<P extends Puzzle, S> {
  readonly solution: S;
  readonly full: P;
  readonly candidates: readonly Clue[];
}

const nameOf = (clue: Clue): string => `${placeOf(clue)} ${clue.text}`;

/** Looks for one clue that leaves only one solution, and failing that for as few as it can find. */
export function suggestClues<P extends Puzzle, S>(
  genre: Genre<P, S>,
  puzzle: P,
  known: readonly S[],
  deadline: number,
): { suggestion?: Suggestion<P, S>; partial: boolean } {
  if (!genre.definition.cluesOf) return { partial: false };
  const present = new Set(genre.clues(puzzle).map(placeOf));
  const targets: Target<P, S>[] = [];
  const met = new Map<string, Target<P, S>>();
  /** How many of the targets allow each clue. One that two allow cannot be enough. */
  const allowing = new Map<string, number>();
  let best: Suggestion<P, S> | undefined;

  function meet(solution: S): Target<P, S> {
    checkTime(deadline);
    const name = JSON.stringify(solution);
    const earlier = met.get(name);
    if (earlier) return earlier;
    const full = genre.withAllClues(puzzle, solution);
    const candidates = genre.clues(full).filter((clue) => !present.has(placeOf(clue)));
    for (const clue of candidates) allowing.set(nameOf(clue), (allowing.get(nameOf(clue)) ?? 0) + 1);
    const target = { solution, full, candidates };
    met.set(name, target);
    targets.push(target);
    return target;
  }

  function areEnough({ solution, full }: Target<P, S>, clues: readonly Clue[]): boolean {
    const added = genre.withClues(puzzle, full, clues);
    const rival = findRival(genre, added, solution, { deadline });
    if (rival !== undefined) meet(rival);
    else if (clues.length < (best?.clues.length ?? Infinity)) best = { clues, puzzle: added, solution };
    return rival === undefined;
  }

  /** Finds a minimal set of clues for the target. False if even all of its clues are not enough. */
  function thin(target: Target<P, S>): boolean {
    if (target.candidates.length === 0 || !areEnough(target, target.candidates)) return false;
    // Those that few solutions allow say most, so they are the last to be dropped.
    const commonness = (clue: Clue): number => allowing.get(nameOf(clue)) ?? 0;
    const ordered = target.candidates.toSorted((one, other) => commonness(other) - commonness(one));
    necessary(ordered, (clues) => areEnough(target, clues));
    return true;
  }

  function trySeveralClues(areAllListed: boolean): void {
    const most = areAllListed ? targets.length : MOST_DRAWN;
    for (let tries = 0, thinned = 0; tries < most && thinned < MOST_TARGETS_THINNED; tries++) {
      if (best && best.clues.length <= 2) return;
      const drawn = areAllListed ? undefined : findSolution(genre, puzzle, { deadline, seed: tries + 1 });
      if (thin(drawn === undefined ? targets[tries] : meet(drawn))) thinned++;
    }
  }

  function trySingleClues(): void {
    let tried = 0;
    for (const target of targets) {
      for (const clue of target.candidates) {
        if (allowing.get(nameOf(clue)) !== 1) continue;
        if (++tried > MOST_SINGLE_CLUES_TRIED || areEnough(target, [clue])) return;
      }
    }
  }

  const finished = inTime(() => {
    for (const solution of known.slice(0, MOST_LISTED)) meet(solution);
    // This comes first, so that there is something to show if time runs out.
    thin(targets[0]);
    if (best?.clues.length === 1) return true;
    let listed = 0;
    const list = (solution: S): boolean => {
      meet(solution);
      return ++listed < MOST_LISTED;
    };
    const end = genre.enumerate(puzzle, list, timeLeft(deadline));
    if (end === "timeout") return false;
    trySingleClues();
    trySeveralClues(end === "exhausted");
    return true;
  });
  return { suggestion: best, partial: !finished };
}
