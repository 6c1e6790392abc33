import type { Clue, Genre, Puzzle } from "@gp/genre";
import type { Literal } from "@gp/solver";
import { shrinkConflict } from "./fewest-clues.js";
import { type Grounds, PremiseModel, placeOf } from "./grounds.js";
import { contradictionIn } from "./reasoning/contradiction.js";
import type { Thought } from "./reasoning/step.js";
import { checkTime, inTime, type TimeLimit } from "./time.js";

export interface NoSolution {
  readonly status: "none";
  /** Without any one of its clues, the rest can be met. Where it has none, the layout and the rules are at odds. */
  readonly conflict: Grounds;
  /** Why they cannot be met: each step that is forced, and then the rule that breaks. Empty where that is not short. */
  readonly reasons: readonly Thought[];
  /** Time ran out: the conflict is real, but may name more clues or rules than it needs. */
  readonly partial: boolean;
}

/** With a rule left out, a puzzle can be far harder than it was. The rule is then kept. */
const CONFLICTS_PER_QUESTION = 3000;
const CONFLICTS_BESIDE_A_REASON = 200;

export function explainConflict<P extends Puzzle, S>(
  genre: Genre<P, S>,
  puzzle: P,
  deadline: number,
  { onProgress }: TimeLimit,
): NoSolution {
  const all = genre.clues(puzzle);
  const bare = genre.withoutClues(puzzle, all);
  let conflict: Grounds = { rules: Object.keys(genre.rules), clues: all, regions: [] };
  let reasons: Thought[] | undefined;
  const finished = inTime(() => {
    reasons = contradictionIn(genre, puzzle, deadline, "alone");
    // The clues that one proof runs into lie close together, so the others are dropped first.
    const suspects = new Set((reasons?.[0].clues ?? cluesOfAProof(genre, puzzle, deadline)).map(placeOf));
    shrinkConflict(
      genre,
      puzzle,
      (clue) => suspects.has(placeOf(clue)),
      deadline,
      (clues, neededCount) => {
        conflict = { ...conflict, clues };
        onProgress?.(all.length - clues.length + neededCount, all.length);
      },
    );

    const smallest = genre.withClues(bare, puzzle, conflict.clues);
    const isTold = reasons !== undefined && `${conflict.clues.map(placeOf).sort()}` === `${[...suspects].sort()}`;
    const chain = isTold ? reasons : contradictionIn(genre, smallest, deadline, "chain");
    reasons = chain ?? reasons;
    const reduced = new PremiseModel(genre, smallest, deadline);
    const ofKind = (kind: string) => reduced.premises.filter((each) => reduced.model.premises.get(each)?.kind === kind);
    const clues = ofKind("clue");
    // What one glance shows, such as totals that differ, a search may never prove.
    const glance = chain?.length === 1 ? chain[0] : undefined;
    const regions = ofKind("region");
    let isTooHard = false;
    const isConflict = (rest: readonly Literal[]): boolean => {
      if (isTooHard) return false;
      const verdict = reduced.conflicts(
        [...clues, ...rest],
        glance ? CONFLICTS_BESIDE_A_REASON : CONFLICTS_PER_QUESTION,
      );
      checkTime(deadline);
      // Regions are many, and where one is too hard to decide, so are the others.
      isTooHard = verdict === undefined && !glance && regions.some((region) => !rest.includes(region));
      return verdict === true;
    };
    const premises = [...ofKind("rule").reverse(), ...regions];
    const cited = premises.filter((each) =>
      reduced.groundsOf([each]).rules.every((rule) => glance?.rules.includes(rule)),
    );
    // A reason does not cite the rules behind what is evident, such as a given, and the conflict may need them.
    const isCitedEnough = glance !== undefined && (isConflict(cited) || !isConflict(premises));
    const needed = reduced.shrink(isCitedEnough ? cited : premises, isConflict);
    // A list of regions that could not be thinned points at nothing.
    const shown = isTooHard && clues.length > 0 ? needed.filter((each) => !regions.includes(each)) : needed;
    conflict = { ...reduced.groundsOf(shown), clues: conflict.clues };
    return true;
  });
  return { status: "none", conflict, reasons: reasons ?? [], partial: !finished };
}

function cluesOfAProof<P extends Puzzle, S>(genre: Genre<P, S>, puzzle: P, deadline: number): readonly Clue[] {
  const whole = new PremiseModel(genre, puzzle, deadline);
  const isProved = whole.conflicts(whole.premises.toReversed(), CONFLICTS_PER_QUESTION);
  return isProved ? whole.groundsOf(whole.model.engine.core).clues : [];
}
