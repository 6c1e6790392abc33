import type { Clue, Draft, Puzzle } from "@gp/genre";
import { cellCount } from "@gp/grid";
import { leftOpen } from "../reasoning/closure.js";
import { findRival } from "../rivals.js";
import { necessary } from "../thinning.js";
import { checkTime, inTime, type TimeLimit } from "../time.js";
import type { Job } from "./job.js";
import { clueGroups } from "./symmetry.js";

/** A puzzle that takes more to prove unique is far beyond people. */
const CONFLICTS_FOR_A_PROOF = 20_000;
const LEAST_AT_ONCE = 4;
const SHARE_OF_A_RUN = 0.7;
const MOST_SHARE_GIVEN = 0.5;

/** Another solution, if a draft has one. `undefined` in place of the whole answer where that is too hard to tell. */
export function soughtRival<P extends Puzzle, S>(
  { genre, budget }: Job<P, S>,
  { puzzle, solution }: Draft<P, S>,
): { readonly rival: S | undefined } | undefined {
  const limited = { ...budget, conflictLimit: CONFLICTS_FOR_A_PROOF };
  const sought = inTime(() => ({ rival: findRival(genre, puzzle, solution, limited) }));
  checkTime(budget.deadline);
  return sought;
}

/** `undefined` where that is too hard to tell. */
export function isProvedUnique<P extends Puzzle, S>(job: Job<P, S>, draft: Draft<P, S>): boolean | undefined {
  const sought = soughtRival(job, draft);
  return sought && sought.rival === undefined;
}

/** Whether neither the sketch nor the conventions hold on to some clues. */
export const areLoose = <P extends Puzzle, S>({ brief, conventions }: Job<P, S>, clues: readonly Clue[]): boolean =>
  !clues.some((clue) => brief.insistsOn(clue) || conventions.shown?.includes(clue.field));

/** For a search to be needed, like clues that fill most of a side go last: what they say together, none says alone. */
function inOrderOfDropping<P extends Puzzle, S>({ random, aim }: Job<P, S>, outside: readonly Clue[][]): Clue[][] {
  const isInRun = ([{ field, text }]: readonly Clue[]): boolean => {
    const side = outside.flat().filter((clue) => clue.field === field);
    return aim === "expert" && side.filter((clue) => clue.text === text).length > SHARE_OF_A_RUN * side.length;
  };
  return random.shuffled(outside).sort((one, other) => Number(isInRun(one)) - Number(isInRun(other)));
}

/** Drops the clues that a draft can spare without a step dearer than `ceiling`, as far as the conventions allow. */
export function thinned<P extends Puzzle, S>(
  job: Job<P, S>,
  { puzzle: full, solution }: Draft<P, S>,
  ceiling: number,
  onProgress?: TimeLimit["onProgress"],
): Draft<P, S> {
  const { genre, random, conventions, budget } = job;
  const { density = 0 } = conventions;
  const { inside, outside } = clueGroups(genre, full, job.clueSymmetry);
  const mostDropped = inside.flat().length - Math.ceil(density * cellCount(full));
  const isInside = new Set(inside);
  // Givens go before outside clues, as in printed puzzles.
  const groups = [...random.shuffled(inside), ...inOrderOfDropping(job, outside)].filter((group) =>
    areLoose(job, group),
  );
  const without = (dropped: readonly Clue[][]): P => genre.withoutClues(full, dropped.flat());

  let isBeyondProof = false;
  const canSpare = (dropped: readonly Clue[][]): boolean => {
    onProgress?.(groups.indexOf(dropped[dropped.length - 1]), groups.length);
    if (isBeyondProof || (density > 0 && dropped.filter((group) => isInside.has(group)).flat().length > mostDropped))
      return false;
    const puzzle = without(dropped);
    const isUnique = isProvedUnique(job, { puzzle, solution });
    isBeyondProof = isUnique === undefined;
    return isUnique === true && (ceiling === Infinity || leftOpen(genre, puzzle, budget, ceiling).length === 0);
  };
  // Most clues of a full draft can go, so half of what is left goes at once for as long as it can.
  let spared = 0;
  const halfway = (): number => (spared + groups.length) >> 1;
  while (halfway() - spared >= LEAST_AT_ONCE && canSpare(groups.slice(0, halfway()))) spared = halfway();
  isBeyondProof = false;
  const needed = necessary(groups.slice(spared), (_, dropped) => canSpare([...groups.slice(0, spared), ...dropped]));
  return { puzzle: without(groups.filter((group) => !needed.includes(group))), solution };
}

/** With enough cells given, any genre can be solved at a glance, and is no puzzle. */
export const isMostlyGiven = <P extends Puzzle, S>({ genre }: Job<P, S>, { puzzle }: Draft<P, S>): boolean =>
  clueGroups(genre, puzzle, "none").inside.length > MOST_SHARE_GIVEN * cellCount(puzzle);

/** Whether it is proved that no clue could go. */
export function isMinimal<P extends Puzzle, S>(job: Job<P, S>, { puzzle, solution }: Draft<P, S>): boolean {
  const { genre } = job;
  return genre
    .clues(puzzle)
    .every((clue) => isProvedUnique(job, { puzzle: genre.withoutClues(puzzle, [clue]), solution }) === false);
}
