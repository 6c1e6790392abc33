import { blankMarks, type Genre, type Marks, type Puzzle } from "@gp/genre";
import type { Cell } from "@gp/grid";
import { findAgreeing } from "./agreeing.js";
import { Deducer, type Deduction } from "./deduction.js";
import { cellsOfFacts, type Fact, factsOf, holdsIn, isDecided, withFacts } from "./facts.js";
import { SharedFacts } from "./shared-facts.js";
import { necessary } from "./thinning.js";
import { deadlineOf, inTime, type TimeLimit, timeLeft } from "./time.js";
import { describeFacts, describeGrounds } from "./wording.js";

export interface Step extends Deduction {
  readonly sentence: string;
  /** The cells that its facts concern. */
  readonly cells: readonly Cell[];
  /** The progress with this step made. */
  readonly progress: Marks;
}

export interface Hints {
  /**
   * `step`: there is more to do after the steps. `solved`: they finish it, or it was finished. `stuck`: nothing more
   * is forced, as the puzzle has several solutions. `mistake`: the progress is wrong. `none`: the puzzle has no solution.
   */
  readonly status: "step" | "solved" | "stuck" | "mistake" | "none" | "timeout";
  readonly steps: readonly Step[];
  /** With one solution, every wrong mark. With several, some marks that cannot all stand. */
  readonly mistake?: { readonly facts: readonly Fact[]; readonly cells: readonly Cell[]; readonly sentence: string };
}

export interface HintOptions extends TimeLimit {
  readonly progress?: Marks | undefined;
  /** Walks to the end, instead of giving one step. */
  readonly all?: boolean | undefined;
}

const LINKS = { direct: ", by", supposition: ": anything else soon fails, by", search: ": every other case fails, by" };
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
  let progress = options.progress ?? blankMarks(puzzle);
  const made = factsOf(progress);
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

  const goalFacts = factsOf(goal);
  const undecided = (): Fact[] => goalFacts.filter((fact) => !isDecided(progress, fact));
  const deducer = new Deducer(genre, puzzle, deadline);
  // The deducer knows only the marks that its model has literals for, so the last word is had by solving.
  const remainder = (): Deduction | undefined => {
    const builtOn = factsOf(progress);
    const rules = Object.keys(genre.rules);
    if (result.status === "unique")
      return { facts: undecided(), depth: "direct", rules: rules.slice(0, 1), clues: [], regions: [], builtOn };
    const sorted = new SharedFacts(genre, agreement.puzzle, agreement.solution);
    sorted.sort(deadline, builtOn);
    const facts = sorted.shared.filter((fact) => !isDecided(progress, fact)).slice(0, 1);
    if (facts.length === 0) return undefined;
    return { facts, depth: "search", rules, clues: genre.clues(puzzle), regions: [], builtOn };
  };
  while (undecided().length > 0 && (options.all || steps.length === 0)) {
    options.onProgress?.(goalFacts.length - undecided().length, goalFacts.length);
    const deduction = deducer.next(progress, goal) ?? remainder();
    if (!deduction) return { status: "stuck", steps };
    progress = withFacts(puzzle, deduction.facts, progress);
    progress = withFacts(puzzle, deducer.restated(progress), progress);
    steps.push(stepOf(genre, puzzle, deduction, progress));
  }
  return { status: undecided().length > 0 ? "step" : "solved", steps };
}

function stepOf<P extends Puzzle, S>(genre: Genre<P, S>, puzzle: P, deduction: Deduction, progress: Marks): Step {
  const grounds = describeGrounds(puzzle, deduction, cellsOfFacts(puzzle, deduction.builtOn));
  const claims = describeFacts(genre, puzzle, deduction.facts);
  const sentence = `${claims.replace(/^(the|a) /, (word) => word[0].toUpperCase() + word.slice(1))}${LINKS[deduction.depth]} ${grounds}.`;
  return { ...deduction, sentence, cells: cellsOfFacts(puzzle, deduction.facts), progress };
}
