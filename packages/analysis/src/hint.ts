import { blankMarks, type Genre, type Marks, type Puzzle } from "@gp/genre";
import type { Cell } from "@gp/grid";
import { TECHNIQUES } from "@gp/solver";
import { type Agreement, findAgreeing } from "./agreeing.js";
import { cellsOfFacts, type Fact, factsOf, holdsIn, isDecided, withFacts } from "./facts.js";
import { describeFacts } from "./reasoning/claims.js";
import { effortOf } from "./reasoning/effort.js";
import { Reasoner } from "./reasoning/reasoner.js";
import { merged, type Step } from "./reasoning/step.js";
import { type Difficulty, difficultyOf, SEARCH } from "./reasoning/techniques.js";
import { SharedFacts } from "./shared-facts.js";
import { necessary } from "./thinning.js";
import { deadlineOf, inTime, type TimeLimit, timeLeft } from "./time.js";
import { sentenceOf } from "./wording.js";

export interface Hints {
  /**
   * `step`: there is more to do after the steps. `solved`: they finish it, or it was finished. `stuck`: nothing more
   * is forced, as the puzzle has several solutions. `mistake`: the progress is wrong. `none`: the puzzle has no solution.
   */
  readonly status: "step" | "solved" | "stuck" | "mistake" | "none" | "timeout";
  readonly steps: readonly Step[];
  /** With one solution, every wrong mark. With several, some marks that cannot all stand. */
  readonly mistake?: { readonly facts: readonly Fact[]; readonly cells: readonly Cell[]; readonly sentence: string };
  /** Of a whole walk that ends in the solution: the work that it took, and its hardest technique. */
  readonly effort?: number;
  readonly difficulty?: Difficulty;
}

export interface HintOptions extends TimeLimit {
  readonly progress?: Marks | undefined;
  /** Walks to the end, instead of giving one step. */
  readonly all?: boolean | undefined;
}

const MOST_MISTAKES_NAMED = 6;

/** The easiest next step, with the clues and rules that force it. */
export function hint<P extends Puzzle, S>(genre: Genre<P, S>, puzzle: P, options: HintOptions = {}): Hints {
  const steps: Step[] = [];
  return inTime(() => walk(genre, puzzle, options, steps)) ?? { status: "timeout", steps };
}

function walk<P extends Puzzle, S>(genre: Genre<P, S>, puzzle: P, options: HintOptions, steps: Step[]): Hints {
  const deadline = deadlineOf(options);
  const result = genre.solve(puzzle, timeLeft(deadline));
  if (result.status === "none" || result.status === "timeout") return { status: result.status, steps };
  const start = options.progress ?? blankMarks(puzzle);
  const made = factsOf(start);
  const marksOf = (solution: S): Marks => genre.definition.solution.toMarks(solution, puzzle);
  const agreeing = (facts: readonly Fact[]) => findAgreeing(genre, puzzle, facts, deadline);

  const agreement = result.status === "unique" ? { solution: result.solution, puzzle } : agreeing(made);
  const goal = marksOf(agreement?.solution ?? result.solution);
  const wrong = agreement
    ? made.filter((fact) => !holdsIn(goal, fact))
    : necessary(made, (kept) => agreeing(kept) === undefined);
  if (!agreement || wrong.length > 0) {
    const more = wrong.length > MOST_MISTAKES_NAMED ? `; and ${wrong.length - MOST_MISTAKES_NAMED} more` : "";
    const named = describeFacts(genre, puzzle, wrong.slice(0, MOST_MISTAKES_NAMED)) + more;
    const sentence =
      wrong.length === 1
        ? `It is wrong that ${named}.`
        : `These marks ${agreement ? "are wrong" : "cannot all be right"}: ${named}.`;
    return { status: "mistake", steps, mistake: { facts: wrong, cells: cellsOfFacts(puzzle, wrong), sentence } };
  }

  // In a whole walk of an ambiguous puzzle, it pays to know at the start what is forced.
  const shared =
    result.status === "multiple" && options.all
      ? new SharedFacts(genre, agreement.puzzle, agreement.solution)
      : undefined;
  shared?.sort(deadline, made);
  const goalFacts = shared?.shared ?? factsOf(goal);
  const isUnique = result.status === "unique";
  const isSure = isUnique || shared !== undefined;
  const goals = shared?.solutions.map(marksOf) ?? [goal];
  const reasoner = new Reasoner(genre, puzzle, start, goals, deadline, { isSure, isGraded: isUnique });
  let progress = start;
  let effort = 0;
  const undecided = (): Fact[] => goalFacts.filter((fact) => !isDecided(progress, fact));
  for (let left = undecided(); left.length > 0; left = undecided()) {
    if (!options.all && steps.length > 0) return { status: "step", steps };
    options.onProgress?.(goalFacts.length - left.length, goalFacts.length);
    const reasoned = reasoner.next();
    const found = reasoned.map(({ step }) => step);
    for (const each of reasoned) effort += effortOf(each);
    if (found.length === 0) {
      const last = remainder(genre, agreement, { progress, left, isUnique, isSure, deadline });
      if (!last) return { status: "stuck", steps };
      found.push(last);
      reasoner.progress = withFacts(puzzle, last.facts, reasoner.progress);
    }
    steps.push(...(options.all ? found : [merged(found)]));
    progress = steps[steps.length - 1].progress;
  }
  if (shared && shared.open.size > 0) return { status: "stuck", steps };
  if (!options.all) return { status: "solved", steps };
  const difficulty = difficultyOf(steps.reduce((most, { cost }) => Math.max(most, cost), 0));
  return { status: "solved", steps, effort: Math.round(effort), difficulty };
}

interface Standstill {
  readonly progress: Marks;
  /** The marks of the solution that are still to be made. */
  readonly left: readonly Fact[];
  readonly isUnique: boolean;
  /** They are all known to be forced. */
  readonly isSure: boolean;
  readonly deadline: number;
}

/** The reasoner knows only the marks that its model has literals for, so the last word is had by solving. */
function remainder<P extends Puzzle, S>(
  genre: Genre<P, S>,
  { puzzle, solution }: Agreement<P, S>,
  { progress, left, isUnique, isSure, deadline }: Standstill,
): Step | undefined {
  const builtOn = factsOf(progress);
  const shared = new SharedFacts(genre, puzzle, solution);
  if (!isSure) shared.sort(deadline, builtOn);
  const forced = isSure ? left : shared.shared.filter((fact) => !isDecided(progress, fact));
  const facts = isUnique ? forced : forced.slice(0, 1);
  if (facts.length === 0) return undefined;
  const inCells = facts.filter((fact) => "cell" in fact);
  const claim = describeFacts(genre, puzzle, inCells.length > 0 ? inCells : facts);
  const { name, cost } = isUnique ? TECHNIQUES.glance : SEARCH;
  return {
    sentence: isUnique
      ? sentenceOf(`all that is left is to fill in that ${claim}`)
      : `No short reason was found. A search shows that ${claim}.`,
    technique: name,
    cost,
    depth: isUnique ? "direct" : "search",
    facts,
    cells: cellsOfFacts(puzzle, facts),
    builtOn,
    uses: cellsOfFacts(puzzle, builtOn),
    ruledOut: [],
    rules: Object.keys(genre.rules),
    clues: genre.clues(puzzle),
    regions: [],
    progress: withFacts(puzzle, facts, progress),
  };
}
