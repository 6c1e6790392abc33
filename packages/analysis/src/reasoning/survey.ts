import { type Literal, not } from "@gp/solver";
import type { Finding, Knowledge } from "./knowledge.js";
import type { Failure, Refuter } from "./refutations.js";

/** Of the failures that seem shortest, so many are tried against one instance, or two: in every way, and then only along their own way. */
const MOST_TRIED = { 1: { fully: 12, along: Infinity }, 2: { fully: 2, along: 16 } };

/** The literals that fail at one moment of a walk. Whatever is found out about them is kept, as it is asked for more than once. */
export class Failing {
  private readonly findings: Partial<Record<1 | 2, Finding[]>> = {};

  /** The `failures` that run into the fewest instances come first. */
  constructor(
    private readonly refuter: Refuter,
    readonly failures: readonly Failure[],
  ) {}

  /** Those that fail against so many instances. */
  against(most: 1 | 2): Finding[] {
    const { fully, along } = MOST_TRIED[most];
    this.findings[most] ??= this.failures
      .slice(0, along)
      .flatMap(
        ({ literal, units }, rank) => this.refuter.atOnce(literal, most, rank < fully ? undefined : units) ?? [],
      );
    return this.findings[most];
  }
}

/** What fails, by whether ruling it out makes a mark. */
export interface Survey {
  readonly moment: number;
  readonly marking: Failing;
  readonly others: Failing;
}

export function surveyOf(knowledge: Knowledge, refuter: Refuter, candidates: readonly Literal[]): Survey {
  const [marking, others]: Failure[][] = [[], []];
  for (const failure of refuter.failures(candidates))
    (knowledge.makesMarks(not(failure.literal)) ? marking : others).push(failure);
  return {
    moment: knowledge.engine.moment,
    marking: new Failing(refuter, marking),
    others: new Failing(refuter, others),
  };
}
