import { type Genre, MAX_SIDE, type Puzzle, type Sketch } from "@gp/genre";
import { type Size, seededRandom } from "@gp/grid";
import { Work } from "../budget.js";
import { type Difficulty, difficultyOf } from "../reasoning/techniques.js";
import { deadlineOf, inTime, type TimeLimit } from "../time.js";
import type { Miss } from "./annealing.js";
import { Brief } from "./brief.js";
import { jobFor } from "./job.js";
import { ANY_LEVEL, LONGEST_CHAIN, levelFor, levelOf } from "./level.js";
import { obstacleTo } from "./obstacles.js";
import { techniquesIn } from "./repertoire.js";
import { type Generated, type Goal, Search } from "./search.js";
import { CLUE_SYMMETRIES, type ClueSymmetry, takesSymmetry } from "./symmetry.js";

/** Without its type arguments it takes no sketch, and so suits every genre. */
export interface GenerateOptions<P extends Puzzle = never, S = never> extends TimeLimit {
  /** Unless given, the genre's usual size, or one next to it if the symmetry needs that. A sketch has its own. */
  readonly size?: Size | undefined;
  readonly seed?: number | undefined;
  /** Unless given, it aims at `medium`, and takes what comes near if that is slow to be had. */
  readonly difficulty?: Difficulty | undefined;
  /** In place of a difficulty: one that the puzzle needs, with nothing harder. */
  readonly technique?: string | undefined;
  /** Of the places of the clues inside the grid, or of the layout where there are none. */
  readonly symmetry?: ClueSymmetry | undefined;
  readonly words?: readonly string[] | undefined;
  /** As few clues as will do, whatever the genre's conventions, and as hard as that comes out unless told. */
  readonly sparse?: boolean | undefined;
  /** What the author has begun. All of it is kept. */
  readonly from?: Sketch<P, S> | undefined;
}

export type GenerateResult<P extends Puzzle, S> =
  | Generated<P, S>
  | {
      readonly status: "impossible" | "timeout";
      readonly reason: string;
      /** The draft that came nearest. */
      readonly nearest?: Miss<P, S> | undefined;
    };

/** Whether a genre has a use for the user's `words`: it has a field of that name, or its generator judges them. */
export const placesWords = <P extends Puzzle, S>({ fields, generator }: Genre<P, S>): boolean =>
  fields.has("words") || (generator?.refuse?.length ?? 0) > 1;

/** What is sought, or why that cannot be. */
function goalOf<P extends Puzzle, S>(
  genre: Genre<P, S>,
  options: GenerateOptions<P, S>,
  isStrict: boolean,
): Goal | string {
  const { difficulty, technique, sparse } = options;
  if (technique !== undefined) {
    const level = difficulty
      ? "a technique sets the difficulty: give only one"
      : levelFor(technique, techniquesIn(genre));
    return typeof level === "string" ? level : { ...level, isStrict: true };
  }
  if (difficulty) return { ...levelOf(difficulty), isStrict };
  return { ...(sparse ? ANY_LEVEL : levelOf("medium")), isStrict: false };
}

/** Why there can be no such puzzle, whatever the sketch says. */
function refusalOf<P extends Puzzle, S>(
  genre: Genre<P, S>,
  size: Size,
  options: GenerateOptions<P, S>,
): string | undefined {
  const { symmetry = "none", words, from } = options;
  const largest = genre.definition.maxSide ?? MAX_SIDE;
  const isSide = (side: number): boolean => Number.isInteger(side) && side >= 1 && side <= largest;
  if (!isSide(size.rows) || !isSide(size.columns)) return `a side is from 1 to the limit of ${largest}`;
  if (from && options.size && (options.size.rows !== from.rows || options.size.columns !== from.columns))
    return `the draft is not ${options.size.rows}×${options.size.columns}`;
  if (symmetry !== "none" && !takesSymmetry(genre))
    return "symmetry is for clues or layout inside the grid, and this genre has none that can be arranged";
  if (words && !placesWords(genre)) return "words were given, and this genre places none";
  return (
    genre.generator?.refuse?.(size, words) ??
    (symmetry === "none" ? undefined : genre.generator?.refuseSymmetries?.(size, CLUE_SYMMETRIES[symmetry]))
  );
}

/** The usual size, or one next to it where only that can have the symmetry. */
function sizeFor<P extends Puzzle, S>(genre: Genre<P, S>, usual: Size, symmetry: ClueSymmetry): Size {
  const near = [0, -1, 1].map((more) => ({ rows: usual.rows + more, columns: usual.columns + more }));
  return near.find((size) => refusalOf(genre, size, { symmetry }) === undefined) ?? usual;
}

/** Makes a puzzle with exactly one solution. The same options give the same puzzle. */
export function generate<P extends Puzzle, S>(
  genre: Genre<P, S>,
  options: GenerateOptions<NoInfer<P>, NoInfer<S>> = {},
): GenerateResult<P, S> {
  return generateAs(genre, options, "demanded");
}

/** A difficulty that is only `preferred` is given up sooner, for the puzzle that came nearest. */
export function generateAs<P extends Puzzle, S>(
  genre: Genre<P, S>,
  options: GenerateOptions<P, S>,
  level: "demanded" | "preferred",
): GenerateResult<P, S> {
  const { generator, name } = genre;
  if (!generator) return { status: "impossible", reason: `${name} has no generator` };
  const { seed = 1, words, difficulty, technique, symmetry = "none", sparse, from } = options;
  const { rows, columns } = from ?? options.size ?? sizeFor(genre, generator.size, symmetry);
  const wanted = [
    difficulty,
    `${rows}×${columns} ${name}`,
    symmetry !== "none" && `with ${symmetry} symmetry`,
    technique !== undefined && "that needs this technique",
  ]
    .filter(Boolean)
    .join(" ");
  const goal = refusalOf(genre, { rows, columns }, options) ?? goalOf(genre, options, level === "demanded");
  if (typeof goal === "string") return { status: "impossible", reason: `cannot generate any ${wanted}: ${goal}` };

  const brief = new Brief(genre, from ?? { rows, columns });
  const job = jobFor({
    genre,
    generator,
    brief,
    words,
    symmetry,
    conventions: sparse || goal.floor >= LONGEST_CHAIN ? {} : (generator.conventions ?? {}),
    // A puzzle that no chain gets through takes the drafts of an expert one.
    aim: goal.floor >= LONGEST_CHAIN ? "expert" : difficultyOf(goal.floor + 1),
    random: seededRandom(seed),
    budget: { deadline: deadlineOf(options), work: new Work() },
  });
  const obstacle = from && inTime(() => obstacleTo(job));
  if (obstacle)
    return { ...obstacle, status: "impossible", reason: `the draft cannot be completed: ${obstacle.reason}` };
  const search = new Search(job, goal, options.onProgress);
  const found = inTime(() => search.run()) ?? (goal.isStrict || !brief.isBinding ? undefined : search.fallback);
  if (typeof found === "object") return found;
  const { nearest } = brief.isBinding ? search : { nearest: undefined };
  const sought = brief.isBinding ? `${wanted} that keeps the draft` : wanted;
  return found === undefined
    ? { status: "timeout", reason: `found no ${sought} in the time allowed`, ...(nearest && { nearest }) }
    : { status: "impossible", reason: `found no ${sought}: ${found}`, ...(nearest && { nearest }) };
}
