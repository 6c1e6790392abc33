import type { Clue, Genre, Puzzle } from "@gp/genre";
import { type Literal, not } from "@gp/solver";
import type { Work } from "../budget.js";
import { factsOf } from "../facts.js";
import { PremiseModel, placeOf } from "../grounds.js";
import { necessary } from "../thinning.js";
import { checkTime } from "../time.js";

interface Limits {
  readonly deadline: number;
  readonly work: Work;
  /** A clue is kept if it takes more to prove it spare. */
  readonly conflictLimit: number;
}

/** A question to a model that is there already costs about this share of building it. */
const SHARE_PER_QUESTION = 0.3;

/**
 * Those of the puzzle's `loose` clues that its solution needs to be the only one. It asks one model, with the clues as
 * assumptions. That has none of the genre's tuning, so it pays only where building models would be most of the time.
 * A model may be narrower for the clues that it was built with, so the answer is still to be proved.
 */
export function neededInOneModel<P extends Puzzle, S>(
  genre: Genre<P, S>,
  { puzzle, solution }: { readonly puzzle: P; readonly solution: S },
  loose: readonly Clue[],
  { deadline, work, conflictLimit }: Limits,
): Clue[] {
  const whole = new PremiseModel(genre, puzzle, deadline);
  const { model } = whole;
  const places = new Set(loose.map(placeOf));
  const literalAt = new Map<string, Literal>();
  for (const premise of whole.premises) {
    const clue = whole.clueOf(premise);
    if (clue && places.has(placeOf(clue))) literalAt.set(placeOf(clue), premise);
    else model.require(premise);
  }
  const marks = whole.literalsFor(factsOf(genre.definition.solution.toMarks(solution, puzzle)));
  model.requireAny(marks.map(not));

  let core: readonly Literal[] | undefined;
  let questions = 0;
  const needed = necessary(loose, (kept) => {
    // Those that go last are assumed first, so that cores lean on them.
    const assumed = new Set(kept.toReversed().flatMap((clue) => literalAt.get(placeOf(clue)) ?? []));
    if (core?.every((literal) => assumed.has(literal))) return true;
    questions++;
    for (const mark of marks) model.tryFirst(mark);
    const areEnough = whole.conflicts([...assumed], conflictLimit) === true;
    checkTime(deadline);
    if (areEnough) core = model.engine.core;
    return areEnough;
  });
  // Literals are numbered in pairs, so a new one tells how many variables came before it.
  work.addModel((model.boolean() / 2) * (1 + SHARE_PER_QUESTION * questions), model.engine.conflicts);
  return needed;
}
