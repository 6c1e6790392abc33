import { listed, quote } from "@gp/genre";
import { TECHNIQUES, type Technique } from "@gp/solver";
import {
  DIFFICULTIES,
  type Difficulty,
  MOST_COST,
  SEARCH,
  SHORT_CHAIN,
  TWO_TOGETHER,
  techniqueOfChain,
} from "../reasoning/techniques.js";

/** How hard a puzzle is to be: its dearest step costs more than `floor`, and no more than `ceiling`. */
export interface Level {
  readonly floor: number;
  readonly ceiling: number;
  /** One that its walk must use. */
  readonly technique?: Technique;
}

/** The cost of the dearest supposition that has no cases. */
export const LONGEST_CHAIN = techniqueOfChain(Infinity).cost;

export const ANY_LEVEL: Level = { floor: 0, ceiling: Infinity };

export const levelOf = (difficulty: Difficulty): Level => ({
  floor: MOST_COST[DIFFICULTIES[DIFFICULTIES.indexOf(difficulty) - 1]] ?? 0,
  ceiling: MOST_COST[difficulty],
});

/** Whether it asks for a technique short of a supposition. */
export const isDirect = (level: Level): level is Required<Level> =>
  level.technique !== undefined && level.technique.cost <= TECHNIQUES.wholeBoard.cost;

/** Whether it allows less than all the easy steps. */
export const isPlainest = ({ ceiling }: Level): boolean => ceiling < MOST_COST.easy;

export const isUpper = (difficulty: Difficulty): difficulty is "hard" | "expert" =>
  MOST_COST[difficulty] > MOST_COST.medium;

export const isGeneral = (technique: Technique): boolean => GENERAL.some(({ name }) => name === technique.name);

/** Whether a walk with these techniques goes far enough, if perhaps too far. */
export const reaches = ({ floor, technique }: Level, used: readonly Technique[]): boolean =>
  technique ? used.some(({ name }) => name === technique.name) : floor === 0 || used.some(({ cost }) => cost > floor);

export const isAt = (level: Level, used: readonly Technique[]): boolean =>
  reaches(level, used) && used.every(({ cost }) => cost <= level.ceiling);

const WITH_CASES: Technique = { name: "supposition with cases", cost: LONGEST_CHAIN + 1 };
/** The techniques that take no instance of their own. */
export const SUPPOSITIONS = [TWO_TOGETHER, ...[SHORT_CHAIN, Infinity].map(techniqueOfChain), WITH_CASES, SEARCH];
const GENERAL = [...Object.values(TECHNIQUES).filter(({ cost }) => cost > 0), ...SUPPOSITIONS];

/** The level of a puzzle that needs a technique and nothing harder, or why there is none. */
export function levelFor(typed: string, known: readonly Technique[]): Level | string {
  const keyOf = (name: string): string => name.toLowerCase().replace(/[\s_-]+/g, "");
  const found = [...known, ...GENERAL].find(({ name }) => keyOf(name) === keyOf(typed));
  if (!found)
    return `there is no technique ${quote(typed)}: expected ${listed(
      known.map(({ name }) => `"${name}"`),
      "or",
    )}`;
  const floor = Math.max(0, ...GENERAL.flatMap(({ cost }) => (cost < found.cost ? cost : [])));
  if (isGeneral(found)) return { floor, ceiling: found.cost, technique: found };
  // A pattern is a short cut for what takes longer without it, so a puzzle that uses it need not stall without it.
  return { floor: 0, ceiling: found.cost, technique: found };
}
