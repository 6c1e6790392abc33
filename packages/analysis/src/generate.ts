import { type Clue, type Draft, type Genre, listed, MAX_SIDE, type Puzzle, plural } from "@gp/genre";
import { cellCount, type Size, seededRandom } from "@gp/grid";
import { OutOfTime } from "@gp/solver";
import { Work } from "./budget.js";
import { designate } from "./designate.js";
import { draftUnique, eased, type Job, MOST_DRAFTS } from "./drafting.js";
import { grade } from "./grade.js";
import { leftOpen } from "./reasoning/closure.js";
import { DIFFICULTIES, type Difficulty } from "./reasoning/techniques.js";
import { findRival } from "./rivals.js";
import { type ClueSymmetry, clueGroups, hasCluesInside } from "./symmetry.js";
import { necessary } from "./thinning.js";
import { checkTime, deadlineOf, inTime, type TimeLimit, timeLeft } from "./time.js";

export interface GenerateOptions extends TimeLimit {
  /** The genre's usual size, unless given. */
  readonly size?: Size | undefined;
  readonly seed?: number | undefined;
  readonly difficulty?: Difficulty | undefined;
  /** Of the places of the clues inside the grid. */
  readonly symmetry?: ClueSymmetry | undefined;
  readonly words?: readonly string[] | undefined;
}

export interface Generated<P extends Puzzle, S> extends Draft<P, S> {
  readonly status: "generated";
  readonly difficulty: Difficulty;
  /** No clue could go. Otherwise some are there only to keep the symmetry, or to keep the puzzle from being too hard. */
  readonly minimal: boolean;
}

export type GenerateResult<P extends Puzzle, S> =
  Generated<P, S> | { readonly status: "impossible" | "timeout"; readonly reason: string };

/** The work after which it takes a puzzle that is as asked, though it has spare clues or needs a search. */
const WORK_FOR_A_BETTER_ONE = 150_000;
/** The work, at the genre's usual size, after which it gives up. */
const MOST_WORK = 2_000_000;
const LEAST_SHARE_OF_WORK = 0.25;
/** A puzzle that takes more to prove unique is far beyond people, so no more clues are dropped from it. */
const CONFLICTS_FOR_A_PROOF = 20_000;

/** Whether a genre has a use for the user's `words`: it has a field of that name, or its generator judges them. */
export const placesWords = <P extends Puzzle, S>({ fields, generator }: Genre<P, S>): boolean =>
  fields.has("words") || (generator?.refuse?.length ?? 0) > 1;

/** Makes a puzzle with exactly one solution. The same options give the same puzzle. */
export function generate<P extends Puzzle, S>(genre: Genre<P, S>, options: GenerateOptions = {}): GenerateResult<P, S> {
  const { generator, name } = genre;
  if (!generator) return { status: "impossible", reason: `${name} has no generator` };
  const { size = generator.size, seed = 1, words, difficulty, symmetry = "none" } = options;
  const wanted = `${difficulty ? `${difficulty} ` : ""}${size.rows}×${size.columns} ${name}${symmetry === "none" ? "" : ` with ${symmetry} symmetry`}`;
  const largest = genre.definition.maxSide ?? MAX_SIDE;
  const isSide = (side: number): boolean => Number.isInteger(side) && side >= 1 && side <= largest;
  const refuse = (why: string): GenerateResult<P, S> => ({
    status: "impossible",
    reason: `cannot generate any ${wanted}: ${why}`,
  });
  if (!isSide(size.rows) || !isSide(size.columns)) return refuse(`a side is from 1 to the limit of ${largest}`);
  if (symmetry !== "none" && !hasCluesInside(genre))
    return refuse("symmetry is for clues inside the grid that could be left out, and this genre has none");
  if (words && !placesWords(genre)) return refuse("words were given, and this genre places none");
  const refusal = generator.refuse?.(size, words);
  if (refusal) return refuse(refusal);

  const budget = { deadline: deadlineOf(options), work: new Work() };
  const wantsDepth = difficulty !== undefined && difficulty !== "easy";
  const job = { genre, generator, size, words, wantsDepth, symmetry, random: seededRandom(seed), budget };
  const found = inTime(() => search(job, options));
  if (found === undefined) return { status: "timeout", reason: `found no ${wanted} in the time allowed` };
  return typeof found === "string" ? { status: "impossible", reason: `found no ${wanted}: ${found}` } : found;
}

/** A puzzle, or why it gave up. */
function search<P extends Puzzle, S>(job: Job<P, S>, options: GenerateOptions): Generated<P, S> | string {
  const { difficulty } = options;
  const { work } = job.budget;
  const scale = cellCount(job.size) / cellCount(job.generator.size);
  const mostWork = MOST_WORK * Math.max(LEAST_SHARE_OF_WORK, scale, scale ** 2);
  const others = new Set<Difficulty | "harder even with every clue">();
  let fallback: Generated<P, S> | undefined;
  let tries = 0;
  for (; tries < MOST_DRAFTS && work.spent < (fallback ? WORK_FOR_A_BETTER_ONE : mostWork); tries++) {
    const draft = draftUnique(job);
    if (!draft) continue;
    const easyEnough = difficulty && difficulty !== "expert" ? eased(job, draft, difficulty) : draft;
    const made = easyEnough && finish(job, easyEnough, options);
    if (!made || (difficulty && made.difficulty !== difficulty))
      others.add(made?.difficulty ?? "harder even with every clue");
    else if (made.minimal && (difficulty || made.difficulty !== "expert")) return made;
    else fallback ??= made;
  }
  const outcomes = [...DIFFICULTIES, "harder even with every clue" as const].filter((each) => others.has(each));
  return (
    fallback ??
    (outcomes.length > 0
      ? `what came of ${plural(tries, "draft")} was ${listed(outcomes, "or")}; try another grade, size or seed`
      : `${plural(tries, "draft")} gave no puzzle with just one solution, and there may be none`)
  );
}

/** Drops the clues that a draft can spare without getting harder than was asked. */
function finish<P extends Puzzle, S>(
  { genre, random, symmetry, budget }: Job<P, S>,
  { puzzle: full, solution }: Draft<P, S>,
  { difficulty = "expert", onProgress }: GenerateOptions,
): Generated<P, S> {
  let isBeyondProof = false;
  const isUnique = (puzzle: P): boolean => {
    if (isBeyondProof) return false;
    const limited = { ...budget, conflictLimit: CONFLICTS_FOR_A_PROOF };
    const isProved = inTime(() => findRival(genre, puzzle, solution, limited) === undefined);
    checkTime(budget.deadline);
    isBeyondProof = isProved === undefined;
    return isProved === true;
  };
  const isAcceptable = (puzzle: P): boolean =>
    isUnique(puzzle) && (difficulty === "expert" || leftOpen(genre, puzzle, budget, difficulty).length === 0);
  const without = (groups: readonly Clue[][]): P => genre.withoutClues(full, groups.flat());

  // Givens go before outside clues, as in printed puzzles.
  const { inside, outside } = clueGroups(genre, full, symmetry);
  const groups = [...random.shuffled(inside), ...random.shuffled(outside)];
  const needed = necessary(groups, (_, dropped) => {
    onProgress?.(groups.indexOf(dropped[dropped.length - 1]), groups.length);
    return isAcceptable(without(dropped));
  });
  const puzzle = without(groups.filter((group) => !needed.includes(group)));
  const graded = grade(genre, puzzle, timeLeft(budget.deadline));

  const { status } = genre.solve(puzzle, timeLeft(budget.deadline));
  if (status === "timeout" || !graded) throw new OutOfTime();
  if (status !== "unique")
    throw new Error(`a generated ${genre.name} is not unique: dropping a clue must only add solutions`);
  const mayHaveSpares = difficulty !== "expert" || symmetry !== "none";
  const hasSpares = mayHaveSpares && needed.flat().some((clue) => isUnique(genre.withoutClues(puzzle, [clue])));
  return {
    status: "generated",
    puzzle: designate(genre, puzzle, solution, graded),
    solution,
    difficulty: graded.difficulty,
    minimal: !hasSpares && !isBeyondProof,
  };
}
