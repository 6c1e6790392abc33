import { type Genre, listed, type Puzzle, quote } from "@gp/genre";
import { FOR_HINTS, Model, TECHNIQUES, type Technique } from "@gp/solver";
import type { Grade } from "../grade.js";
import { Stage, techniqueOf } from "../reasoning/stage.js";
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

export const isUpper = (difficulty: Difficulty): boolean => MOST_COST[difficulty] > MOST_COST.medium;

export const isGeneral = (technique: Technique): boolean => GENERAL.some(({ name }) => name === technique.name);

export const isAt = ({ floor, ceiling, technique }: Level, { techniques }: Grade): boolean =>
  techniques.every(({ cost }) => cost <= ceiling) &&
  (technique
    ? techniques.some(({ name }) => name === technique.name)
    : floor === 0 || techniques.some(({ cost }) => cost > floor));

const WITH_CASES: Technique = { name: "supposition with cases", cost: LONGEST_CHAIN + 1 };
const GENERAL = [
  ...Object.values(TECHNIQUES),
  TWO_TOGETHER,
  ...[SHORT_CHAIN, Infinity].map(techniqueOfChain),
  WITH_CASES,
  SEARCH,
];

/** The techniques of every genre, and those that the instances of some puzzles name, the cheapest first. */
export function techniquesOf<P extends Puzzle, S>(genre: Genre<P, S>, puzzles: readonly P[]): Technique[] {
  const own = puzzles.flatMap((puzzle) => {
    const { units, model } = new Stage(genre, puzzle, new Model(FOR_HINTS));
    return units.map((unit) => techniqueOf(unit, { knows: (literal) => model.knows(literal) }));
  });
  const byCost = [...GENERAL, ...own].filter(({ cost }) => cost > 0).sort((one, other) => one.cost - other.cost);
  return [...new Map(byCost.map((technique) => [technique.name, technique])).values()].sort(
    (one, other) => one.cost - other.cost,
  );
}

/** The level of a puzzle that needs a technique and nothing harder, or why there is none. */
export function levelFor(typed: string, known: readonly Technique[]): Level | string {
  const keyOf = (name: string): string => name.toLowerCase().replace(/[\s_-]+/g, "");
  const found = known.find(({ name }) => keyOf(name) === keyOf(typed));
  if (!found)
    return `there is no technique ${quote(typed)}: expected ${listed(
      known.map(({ name }) => `"${name}"`),
      "or",
    )}`;
  const floor = Math.max(0, ...GENERAL.flatMap(({ cost }) => (cost < found.cost ? cost : [])));
  if (isGeneral(found)) return { floor, ceiling: found.cost, technique: found };
  // A pattern is a short cut for what takes longer without it, so a puzzle that uses it need not stall without it.
  // Few puzzles can be solved with less than all the easy steps.
  return { floor: 0, ceiling: Math.max(found.cost, MOST_COST.easy), technique: found };
}
