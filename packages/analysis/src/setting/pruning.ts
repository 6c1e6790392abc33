import type { Clue, Draft, Puzzle } from "@gp/genre";
import { cellCount } from "@gp/grid";
import { placeOf } from "../grounds.js";
import { leftOpen } from "../reasoning/closure.js";
import { findRival } from "../rivals.js";
import { necessary } from "../thinning.js";
import { checkTime, inTime, type TimeLimit } from "../time.js";
import type { Job } from "./job.js";
import { clueGroups } from "./symmetry.js";

/** A puzzle that takes more to prove unique is far beyond people. */
const CONFLICTS_FOR_A_PROOF = 20_000;
/** The share of a model's clues that are tried first all the same, so that the result is not the model again. */
const SHARE_SHAKEN = 0.15;
const LEAST_AT_ONCE = 4;

/** `undefined` where that is too hard to tell. */
export function isProvedUnique<P extends Puzzle, S>(
  { genre, budget }: Job<P, S>,
  { puzzle, solution }: Draft<P, S>,
): boolean | undefined {
  const limited = { ...budget, conflictLimit: CONFLICTS_FOR_A_PROOF };
  const isUnique = inTime(() => findRival(genre, puzzle, solution, limited) === undefined);
  checkTime(budget.deadline);
  return isUnique;
}

interface ThinningOptions<P> extends Pick<TimeLimit, "onProgress"> {
  /** A puzzle whose clues' places are kept in preference. */
  readonly model?: P;
}

/** Drops the clues that a draft can spare without a step dearer than `ceiling`, as far as the conventions allow. */
export function thinned<P extends Puzzle, S>(
  job: Job<P, S>,
  { puzzle: full, solution }: Draft<P, S>,
  ceiling: number,
  { model, onProgress }: ThinningOptions<P> = {},
): Draft<P, S> {
  const { genre, brief, random, conventions, budget } = job;
  const { shown = [], density = 0 } = conventions;
  const isLoose = (group: readonly Clue[]): boolean =>
    !group.some((clue) => brief.insistsOn(clue) || shown.includes(clue.field));
  const { inside, outside } = clueGroups(genre, full, job.clueSymmetry);
  const mostDropped = inside.flat().length - Math.ceil(density * cellCount(full));
  const isInside = new Set(inside);
  // Givens go before outside clues, as in printed puzzles.
  const shuffled = [...random.shuffled(inside), ...random.shuffled(outside)].filter(isLoose);
  const preferred = new Set(model ? genre.clues(model).map(placeOf) : []);
  const late = shuffled.filter(([clue]) => preferred.has(placeOf(clue)) && !random.chance(SHARE_SHAKEN));
  const groups = [...shuffled.filter((group) => !late.includes(group)), ...late];
  const without = (dropped: readonly Clue[][]): P => genre.withoutClues(full, dropped.flat());

  let isBeyondProof = false;
  const canSpare = (dropped: readonly Clue[][]): boolean => {
    onProgress?.(groups.indexOf(dropped[dropped.length - 1]), groups.length);
    if (isBeyondProof || (density > 0 && dropped.filter((group) => isInside.has(group)).flat().length > mostDropped))
      return false;
    const puzzle = without(dropped);
    const isUnique = isProvedUnique(job, { puzzle, solution });
    isBeyondProof = isUnique === undefined;
    return isUnique === true && (ceiling === Infinity || leftOpen(genre, puzzle, budget, [ceiling])[0].length === 0);
  };
  // Most clues of a full draft can go, so half of what is left goes at once for as long as it can.
  let spared = 0;
  const halfway = (): number => (spared + groups.length) >> 1;
  while (halfway() - spared >= LEAST_AT_ONCE && canSpare(groups.slice(0, halfway()))) spared = halfway();
  isBeyondProof = false;
  const needed = necessary(groups.slice(spared), (_, dropped) => canSpare([...groups.slice(0, spared), ...dropped]));
  return { puzzle: without(groups.filter((group) => !needed.includes(group))), solution };
}

/** Whether it is proved that no clue could go. */
export function isMinimal<P extends Puzzle, S>(job: Job<P, S>, { puzzle, solution }: Draft<P, S>): boolean {
  const { genre } = job;
  return genre
    .clues(puzzle)
    .every((clue) => isProvedUnique(job, { puzzle: genre.withoutClues(puzzle, [clue]), solution }) === false);
}
