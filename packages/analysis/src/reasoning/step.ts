import type { Marks } from "@gp/genre";
import type { Cell } from "@gp/grid";
import type { Fact } from "../facts.js";
import type { Grounds } from "../grounds.js";
import type { Depth } from "./techniques.js";

/** A candidate that a step rules out, such as a number for a cell or a place for a ship. */
export interface RuledOut {
  readonly text: string;
  readonly cells: readonly Cell[];
}

/** One thought. */
export interface Thought extends Grounds {
  readonly sentence: string;
  readonly technique: string;
  readonly depth: Depth;
  /** The marks that it makes. None where it only rules out candidates. */
  readonly facts: readonly Fact[];
  /** The cells that it says something of. */
  readonly cells: readonly Cell[];
  /** The marks already made that it builds on, directly or through the candidates that they rule out. */
  readonly builtOn: readonly Fact[];
  /** The cells whose marks it rests on. */
  readonly uses: readonly Cell[];
}

export interface Step extends Thought {
  /** Of its technique. */
  readonly cost: number;
  /** The candidates that it rules out, on the way or for later steps. */
  readonly ruledOut: readonly RuledOut[];
  /** Where it assumes something: that, each step that is forced, and the rule that breaks. */
  readonly chain?: readonly Thought[];
  /** The progress with this step made. */
  readonly progress: Marks;
}

/** Steps that only rule out candidates, and the one that they lead to, as one. Progress has no room for candidates. */
export function merged(steps: readonly Step[]): Step {
  const all = <T>(partOf: (step: Step) => readonly T[]): T[] => [...new Set(steps.flatMap(partOf))];
  const { technique, cost, depth, chain } = steps.reduce((one, other) => (other.cost >= one.cost ? other : one));
  return {
    ...steps[steps.length - 1],
    technique,
    cost,
    depth,
    chain,
    sentence: steps.map(({ sentence }) => sentence).join(" "),
    rules: all(({ rules }) => rules),
    clues: all(({ clues }) => clues),
    regions: all(({ regions }) => regions),
    builtOn: all(({ builtOn }) => builtOn),
    uses: all(({ uses }) => uses).sort((one, other) => one - other),
    ruledOut: all(({ ruledOut }) => ruledOut),
  };
}
