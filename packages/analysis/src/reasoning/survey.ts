import { type Literal, not } from "@gp/solver";
import type { Finding, Knowledge } from "./knowledge.js";
import type { Failure, Refuter } from "./refutations.js";

/** Of the failures that seem shortest, so many are tried against one instance, or two: in every way, and then only along their own way. */
const MOST_TRIED = { 1: { fully: 12, along: Infinity }, 2: { fully: 2, along: 16 } };

/** The literals that fail at one moment of a walk. Whatever is found out about them is kept, as it is asked for more than once. */
export class Failing {
  private known: readonly Failure[] | undefined;
  private readonly findings: Partial<Record<1 | 2, Finding[]>> = {};

  constructor(
    private readonly refuter: Refuter,
    private readonly literals: readonly Literal[],
  ) {}

  /** Those that run into the fewest instances first. */
  get failures(): readonly Failure[] {
    this.known ??= this.refuter.failures(this.literals);
    return this.known;
  }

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
  const [marking, others]: Literal[][] = [[], []];
  for (const literal of refuter.failing(candidates))
    (knowledge.makesMarks(not(literal)) ? marking : others).push(literal);
  return {
    moment: knowledge.engine.moment,
    marking: new Failing(refuter, marking),
    others: new Failing(refuter, others),
  };
}
