import { type Draft, type Genre, MAX_SIDE, type Puzzle } from "@gp/genre";
import { type Size, seededRandom } from "@gp/grid";
import { OutOfTime } from "@gp/solver";
import { designate } from "./designate.js";
import { draftUnique, type Job, MOST_DRAFTS } from "./drafting.js";
import { DIFFICULTIES, type Difficulty, gradeBy } from "./grade.js";
import { findRival } from "./rivals.js";
import { type ClueSymmetry, clueGroups, necessary } from "./thinning.js";
import { deadlineOf, inTime, type TimeLimit, timeLeft } from "./time.js";

export interface GenerateOptions extends TimeLimit {
  /** The genre's usual size, unless given. */
  readonly size?: Size;
  readonly seed?: number;
  readonly difficulty?: Difficulty;
  /** Of the places of the clues inside the grid. */
  readonly symmetry?: ClueSymmetry;
  readonly words?: readonly string[];
}

export interface Generated<P extends Puzzle, S> extends Draft<P, S> {
  readonly status: "generated";
  readonly difficulty: Difficulty;
  /** No clue could go. Otherwise some are there only to keep the symmetry, or to keep the puzzle as easy as asked. */
  readonly minimal: boolean;
}

export type GenerateResult<P extends Puzzle, S> =
  Generated<P, S> | { readonly status: "impossible" | "timeout"; readonly reason: string };

/** Drafts to spend on finding a puzzle that is as easy as asked without spare clues. */
const DRAFTS_FOR_A_MINIMAL_ONE = 3;

/** Makes a puzzle with exactly one solution. The same options give the same puzzle. */
export function generate<P extends Puzzle, S>(genre: Genre<P, S>, options: GenerateOptions = {}): GenerateResult<P, S> {
  const { generator, name } = genre;
  if (!generator) return { status: "impossible", reason: `${name} has no generator` };
  const { size = generator.size, seed = 1, words, difficulty, symmetry = "none" } = options;
  const wanted = `${difficulty ? `${difficulty} ` : ""}${size.rows}×${size.columns} ${name}${symmetry === "none" ? "" : ` with ${symmetry} symmetry`}`;
  const largest = genre.definition.maxSide ?? MAX_SIDE;
  const isSide = (side: number): boolean => Number.isInteger(side) && side >= 1 && side <= largest;
  const refusal =
    isSide(size.rows) && isSide(size.columns)
      ? generator.refuse?.(size)
      : `a side is from 1 to the limit of ${largest}`;
  if (refusal) return { status: "impossible", reason: `there is no ${wanted}: ${refusal}` };

  const job = { genre, generator, size, words, random: seededRandom(seed), deadline: deadlineOf(options) };
  return (
    inTime((): GenerateResult<P, S> => {
      for (let tries = 0, drafts = 0; tries < MOST_DRAFTS; tries++) {
        const draft = draftUnique(job);
        const made = draft && finish(job, draft, options);
        if (made && (made.minimal || symmetry !== "none" || ++drafts >= DRAFTS_FOR_A_MINIMAL_ONE)) return made;
      }
      return { status: "impossible", reason: `found no ${wanted} in ${MOST_DRAFTS} tries: there may be none` };
    }) ?? { status: "timeout", reason: `found no ${wanted} in the time allowed` }
  );
}

/** Drops the clues that a draft can spare, and gives it up if it does not come out as asked. */
function finish<P extends Puzzle, S>(
  { genre, random, deadline }: Job<P, S>,
  { puzzle: full, solution }: Draft<P, S>,
  { difficulty, symmetry = "none", onProgress }: GenerateOptions,
): Generated<P, S> | undefined {
  const isUnique = (puzzle: P): boolean => findRival(genre, puzzle, solution, { deadline }) === undefined;
  const ceiling = DIFFICULTIES.indexOf(difficulty ?? "expert");
  const isAcceptable = (puzzle: P): boolean =>
    isUnique(puzzle) &&
    (!difficulty ||
      difficulty === "expert" ||
      DIFFICULTIES.indexOf(gradeBy(genre, puzzle, deadline, difficulty).difficulty) <= ceiling);

  const { groups, unmatched } = clueGroups(genre, full, symmetry, random);
  const matched = genre.withoutClues(full, unmatched);
  if (!isAcceptable(matched)) return undefined;
  const needed = necessary(groups, (_, dropped) => {
    onProgress?.(groups.indexOf(dropped[dropped.length - 1]), groups.length);
    return isAcceptable(genre.withoutClues(matched, dropped.flat()));
  });
  const puzzle = genre.withoutClues(matched, groups.filter((group) => !needed.includes(group)).flat());
  const graded = gradeBy(genre, puzzle, deadline);
  if (difficulty && graded.difficulty !== difficulty) return undefined;

  const { status } = genre.solve(puzzle, timeLeft(deadline));
  if (status === "timeout") throw new OutOfTime();
  if (status !== "unique")
    throw new Error(`a generated ${genre.name} is not unique: dropping a clue must only add solutions`);
  const mayHaveSpares = difficulty !== undefined || symmetry !== "none";
  const minimal = !mayHaveSpares || !needed.flat().some((clue) => isUnique(genre.withoutClues(puzzle, [clue])));
  return {
    status: "generated",
    puzzle: designate(genre, puzzle, solution, graded),
    solution,
    difficulty: graded.difficulty,
    minimal,
  };
}
