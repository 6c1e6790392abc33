import type { Literal } from "@gp/engine";
import type { Cell, Place } from "@gp/grid";

/** A way of reasoning. Its cost says how hard it is: up to 3 is easy, and up to 8 is medium. */
export interface Technique {
  readonly name: string;
  readonly cost: number;
}

/** The techniques that the vocabulary uses. A genre may name its own. */
export const TECHNIQUES = {
  /** Nobody needs telling, so its marks are made in passing. */
  evident: { name: "evident", cost: 0 },
  glance: { name: "at a glance", cost: 1 },
  oneRule: { name: "one rule", cost: 2 },
  cases: { name: "cases", cost: 3 },
  manyCases: { name: "many cases", cost: 5 },
  wholeBoard: { name: "whole board", cost: 6 },
} as const satisfies Record<string, Technique>;

/** What is known so far. */
export interface Position {
  knows(literal: Literal): boolean;
}

/** A step, as it is shown to the instance that puts it into words. */
export interface View extends Position {
  /** What the step concludes, as a clause: `r1c1 and r1c2 are shaded`. */
  readonly claim: string;
  /** The literal was open, and is true after the step. */
  concludes(literal: Literal): boolean;
  /** The literal follows from the marks that the step cites, and from no others. */
  uses(literal: Literal): boolean;
  /** Some literals as a clause, in the words of `claim`. Those that are no mark and no notion are left out. */
  say(literals: readonly Literal[]): string;
  /** `r1c1, r1c2 and r3c1–r3c5`, with "or" if asked. */
  name(cells: readonly Cell[], conjunction?: "and" | "or"): string;
}

export type { Place };

/** One rule in one place, as a person thinks of it. Its words start in lower case, and end with no full stop. */
export interface Instance {
  /** `the black circle at r1c4`. */
  readonly name: string;
  /** Where to look. Unless given, the cells of the marks that it constrains. */
  readonly cells?: readonly Cell[];
  /** `oneRule`, unless given. */
  readonly technique?: Technique | ((position: Position) => Technique);
  /** A step tries each of its open marks and notions against it, and `explain` speaks for all that this shows. */
  readonly listsCases?: boolean;
  /** It acts in many places, as connectivity does, and a step takes one of them. */
  readonly isScattered?: boolean;
  /** Propagation finds all that it shows, so a step need not try its cases to learn what it can do without. */
  readonly propagatesFully?: boolean;
  /** Where like instances pass a deduction on, as a line follows a corridor, a step goes on to the end. */
  readonly runsOn?: boolean;
  /** What a case that breaks it would do, where many are set aside at once: `fill the 2×2 block at r1c1`. */
  readonly clash?: string;
  /** Why the step's claim follows, with the claim in it. `undefined` leaves it to plain words. */
  explain?(view: View): string | undefined;
  /** What is wrong, where it can no longer be met: `row 3 has more than 2 stars`. */
  broken?(view: View): string | undefined;
}

/** The words for a variable that a solver thinks in but does not draw, such as the place of a ship. */
export interface Notion {
  /** Where it lies. */
  readonly cells: readonly Cell[];
  /** `the 4-ship lies from r1c1 to r1c4`. */
  readonly holds: string;
  /** `the 4-ship cannot lie from r1c1 to r1c4`. */
  readonly fails: string;
  /** What it is one of, for when several are ruled out at once: `places for the 4-ship`. */
  readonly among?: string;
}

/** `1 star`, `2 stars`, `no stars`. */
export const counted = (count: number, noun: string): string => `${count || "no"} ${noun}${count === 1 ? "" : "s"}`;
