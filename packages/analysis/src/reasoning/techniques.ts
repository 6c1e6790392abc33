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

/** The dearest technique that each difficulty allows. */
export const MOST_COST: Readonly<Record<Difficulty, number>> = { easy: 3, medium: 8, hard: 39, expert: Infinity };

export const difficultyOf = (cost: number): Difficulty =>
  DIFFICULTIES.find((difficulty) => cost <= MOST_COST[difficulty]) ?? "expert";
