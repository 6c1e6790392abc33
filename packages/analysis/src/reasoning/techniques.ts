import { TECHNIQUES, type Technique } from "@gp/solver";

export const DIFFICULTIES = ["easy", "medium", "hard", "expert"] as const;

export type Difficulty = (typeof DIFFICULTIES)[number];

/** `direct` is any technique short of a `supposition`, which shows its chain. A `search` has no short reason. */
export type Depth = "direct" | "supposition" | "search";

export const TWO_TOGETHER: Technique = { name: "two together", cost: 4 };
export const SEARCH: Technique = { name: "search", cost: 40 };

/** The most links, the broken rule included, in a short supposition. */
export const SHORT_CHAIN = 4;
const LONGEST_WEIGHED = 20;

/** The technique of trying something against instances, of which it takes `links` to break one. */
export function techniqueOfChain(links: number): Technique {
  if (links <= 1) return TECHNIQUES.oneRule;
  if (links === 2) return TWO_TOGETHER;
  return links <= SHORT_CHAIN
    ? { name: "short supposition", cost: 4 + links }
    : { name: "long supposition", cost: 6 + Math.min(links, LONGEST_WEIGHED) };
}

const isPattern = ({ name }: Technique): boolean => Object.values(TECHNIQUES).every((each) => each.name !== name);

/**
 * The dearest in a step that sets some candidates aside first. That takes it to the cost of `cases`, but where a single
 * pattern does all the setting aside, the pattern is what a solver has to see.
 */
export function techniqueOfStep(main: Technique, asides: readonly Technique[]): Technique {
  const [first] = asides;
  if (!first) return main;
  const isOfOnePattern = isPattern(first) && !isPattern(main) && asides.every(({ name }) => name === first.name);
  const ofCases = isOfOnePattern ? { ...TECHNIQUES.cases, name: first.name } : TECHNIQUES.cases;
  return [main, ofCases, ...asides].reduce((one, other) => (other.cost > one.cost ? other : one));
}

/** The dearest technique that each difficulty allows. */
export const MOST_COST: Readonly<Record<Difficulty, number>> = { easy: 3, medium: 8, hard: 39, expert: Infinity };

export const difficultyOf = (cost: number): Difficulty =>
  DIFFICULTIES.find((difficulty) => cost <= MOST_COST[difficulty]) ?? "expert";
