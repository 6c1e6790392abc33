import { type Literal, not, type Technique } from "@gp/solver";
import { type Engine, under } from "./probing.js";
import type { Stage, Unit } from "./stage.js";

/** Something that follows from what is known, not yet put into words. */
export interface Finding {
  readonly technique: Technique;
  readonly units: readonly Unit[];
  readonly conclusions: readonly Literal[];
  /** Assumptions that it follows from. It may not need them all. */
  readonly core: readonly Literal[];
  /** What was known before this moment is what it could use. */
  readonly moment: number;
  /** It was found by assuming this, which broke one of its units. */
  readonly supposed?: Literal;
  /** What fails in turn while that is assumed, before anything breaks. */
  readonly asides?: readonly Finding[];
}

/** A finding that makes no mark. It is kept at once, and told only if a later step rests on it. */
export interface Lemma {
  readonly finding: Finding;
  /** When it was kept. It rests on no later lemma. */
  readonly moment: number;
  /** The cost of telling it, with the lemmas behind it. */
  readonly burden: number;
}

const HEAVIEST_BURDEN = 40;
const LIGHT_COST = 2;
const LIGHT_BURDEN = 0.3;

/** A lemma that a solver sees in passing, while going through the cases of something else. */
export const isLight = ({ technique }: Pick<Finding, "technique">): boolean => technique.cost <= LIGHT_COST;

/** What a solver knows at one point of a walk. It only grows, and its engine never searches, so it learns nothing unseen. */
export class Knowledge {
  readonly engine: Engine;
  readonly lemmas = new Map<Literal, Lemma>();
  readonly told = new Set<Literal>();
  /** The evident instances and the first marks can all hold. */
  readonly isSound: boolean;

  constructor(
    readonly stage: Stage,
    marks: readonly Literal[],
  ) {
    this.engine = stage.model.engine;
    const start = [...stage.evident.flatMap(({ guards }) => guards), ...marks];
    this.isSound = start.every((literal) => this.engine.knows(literal) || this.engine.assume(literal));
  }

  knows = (literal: Literal): boolean => this.engine.knows(literal);

  knewAt(moment: number, literal: Literal): boolean {
    return this.engine.knows(literal) && this.engine.momentOf(literal) < moment;
  }

  add(literals: readonly Literal[]): void {
    for (const literal of literals) {
      if (!this.engine.knows(literal) && !this.engine.assume(literal))
        throw new Error(`the model of ${this.stage.genre.id} refuses a solution of its own`);
    }
  }

  makesMarks(literal: Literal): boolean {
    const { engine, stage } = this;
    const { moment } = engine;
    const isAnyMade = (): boolean => engine.knownSince(moment).some((each) => stage.isMark(each));
    return stage.isMark(literal) || under(engine, [literal], isAnyMade, () => false);
  }

  /** The marks that some conclusions would make, and the other assumptions that those need. */
  marksFrom(conclusions: readonly Literal[]): { marks: Literal[]; core: Literal[] } {
    const { engine, stage } = this;
    const { moment } = engine;
    const none = { marks: [], core: [] };
    return under(
      engine,
      conclusions,
      () => {
        const marks = engine.knownSince(moment).filter((literal) => stage.isMark(literal));
        if (marks.length === 0) return none;
        return { marks, core: engine.assumptionsBehind(...marks).filter((each) => engine.momentOf(each) < moment) };
      },
      () => none,
    );
  }

  /** Keeps a finding as a lemma. If by now it would make a mark, it does not, and returns false. */
  adopt(finding: Finding): boolean {
    const { engine } = this;
    const fresh = finding.conclusions.filter((literal) => !engine.knows(literal));
    if (fresh.some((literal) => engine.knows(not(literal))) || this.marksFrom(fresh).marks.length > 0) return false;
    const own = isLight(finding) ? LIGHT_BURDEN : finding.technique.cost;
    const burden = Math.min(HEAVIEST_BURDEN, own + this.burdenOf(finding.core));
    const lemma = { finding, moment: engine.moment, burden };
    for (const literal of fresh) this.lemmas.set(literal, lemma);
    this.add(fresh);
    return true;
  }

  /** Forgets the untold lemmas from a depth of the engine on. It returns the literals that this may have changed. */
  forgetSince(depth: number): Literal[] {
    const { engine } = this;
    const before = engine.knownSince(0);
    engine.retract(engine.depth - depth);
    const lost = before.slice(engine.moment);
    for (const literal of lost) if (!this.told.has(literal)) this.lemmas.delete(literal);
    this.add(lost.filter((literal) => this.told.has(literal)));
    return lost;
  }

  untoldLemmaOf(literal: Literal): Lemma | undefined {
    return this.told.has(literal) ? undefined : this.lemmas.get(literal);
  }

  burdenOf(core: readonly Literal[]): number {
    let burden = 0;
    if (this.lemmas.size > 0)
      for (const lemma of new Set(core.map((literal) => this.untoldLemmaOf(literal)))) burden += lemma?.burden ?? 0;
    return burden;
  }
}
