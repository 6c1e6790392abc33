import type { Genre, Puzzle } from "@gp/genre";
import { EFFORT_PER_POINT } from "../reasoning/effort.js";
import type { Difficulty } from "../reasoning/techniques.js";
import { deadlineOf, timeLeft } from "../time.js";
import { type GenerateOptions, type GenerateResult, generateAs } from "./generate.js";
import type { Generated } from "./search.js";

const GRADES: readonly Difficulty[] = ["easy", "medium", "hard"];
const MOST_TRIES = 6;
/** An effort within this factor of the one sought will do. */
const NEAR_ENOUGH = 1.15;
const SEEDS_APART = 1_000_003;

/**
 * A puzzle for a round, whose effort is as near to its points as a few tries come, unless a difficulty or a technique is
 * asked for. A round must be whole, so the genre does without what it cannot have.
 */
export function generateForPoints<P extends Puzzle, S>(
  genre: Genre<P, S>,
  points: number,
  options: GenerateOptions<NoInfer<P>, NoInfer<S>> = {},
): GenerateResult<P, S> {
  const deadline = deadlineOf(options);
  const make = (changes: GenerateOptions<P, S>): GenerateResult<P, S> => {
    const wishes = { ...options, ...changes };
    const made = generateAs(genre, { ...wishes, ...timeLeft(deadline) }, options.difficulty ? "demanded" : "preferred");
    return made.status === "impossible" && wishes.symmetry ? make({ ...changes, symmetry: undefined }) : made;
  };
  const plain = { difficulty: undefined, technique: undefined };
  if (options.difficulty ?? options.technique) {
    const made = make({});
    return made.status === "impossible" ? make(plain) : made;
  }
  const first = make(plain);
  if (first.status !== "generated") return first;
  const missOf = ({ effort }: Generated<P, S>): number => Math.log(Math.max(1, effort) / (EFFORT_PER_POINT * points));
  const barred = new Set<number>();
  let [best, latest] = [first, first];
  for (let tries = 1; tries < MOST_TRIES && Math.abs(missOf(best)) > Math.log(NEAR_ENOUGH); tries++) {
    const present = Math.min(GRADES.indexOf(latest.difficulty) >>> 0, GRADES.length - 1);
    const next = present - Math.sign(missOf(latest));
    const grade = GRADES[next] && !barred.has(next) ? next : present;
    const made = make({ difficulty: GRADES[grade], seed: (options.seed ?? 1) + tries * SEEDS_APART });
    if (made.status === "timeout") break;
    if (made.status === "generated") latest = made;
    if (made.status !== "generated" || made.difficulty !== GRADES[grade]) barred.add(grade);
    if (Math.abs(missOf(latest)) < Math.abs(missOf(best))) best = latest;
  }
  return best;
}
