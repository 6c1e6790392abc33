import { type Literal, not } from "@gp/solver";
import type { Finding, Knowledge } from "./knowledge.js";
import { isOpen, under } from "./probing.js";
import { weighedByReach } from "./reach.js";
import { techniqueOf, type Unit, variableOf } from "./stage.js";

/** What one instance shows by itself. */
export interface Yield {
  readonly findings: readonly Finding[];
  readonly makesMarks: boolean;
}

const MOST_PLACES_COMPARED = 8;

/** Keeps track of what each instance shows by itself, and looks again only at those whose variables have changed. */
export class Singles {
  private readonly yields = new Map<Unit, Yield>();
  private readonly stale: Set<Unit>;
  private seen: number;

  /** `isWrong` picks out the literals that are worth trying, as only those can fail. */
  constructor(
    private readonly knowledge: Knowledge,
    private readonly isWrong: (literal: Literal) => boolean,
  ) {
    this.stale = new Set(knowledge.stage.units);
    this.seen = knowledge.engine.moment;
  }

  /** Of the instances that show anything. */
  current(): Iterable<Yield> {
    const { engine, stage } = this.knowledge;
    for (const literal of engine.knownSince(this.seen))
      for (const unit of stage.unitsOver(literal)) this.stale.add(unit);
    this.seen = engine.moment;
    // A conclusion may lie outside its instance's variables, where a definition has carried it.
    for (const [unit, { findings }] of this.yields) {
      if (findings.some(({ conclusions }) => conclusions.some(this.knowledge.knows))) this.stale.add(unit);
    }
    for (const unit of this.stale) {
      const found = this.yieldOf(unit);
      if (found) this.yields.set(unit, found);
      else this.yields.delete(unit);
    }
    this.stale.clear();
    return this.yields.values();
  }

  /** These literals have been taken back, and some made again. */
  rewind(literals: readonly Literal[]): void {
    const { engine, stage } = this.knowledge;
    for (const literal of literals) for (const unit of stage.unitsOver(literal)) this.stale.add(unit);
    for (const unit of this.yields.keys()) this.stale.add(unit);
    this.seen = engine.moment;
  }

  yieldOf(unit: Unit): Yield | undefined {
    const { knowledge } = this;
    const { engine, stage } = knowledge;
    const { moment } = engine;
    const isOld = (literal: Literal): boolean => knowledge.knewAt(moment, literal);
    const look = (): Yield | undefined => {
      const tried = unit.words.listsCases ? this.tryCases(unit) : [];
      const named = engine.knownSince(moment).filter((literal) => stage.isNamed(literal));
      if (named.length === 0) return undefined;
      const technique = techniqueOf(unit, { knows: isOld });
      const marks = named.filter((literal) => stage.isMark(literal));
      const findingOf = (conclusions: Literal[]): Finding => ({
        technique,
        units: [unit],
        conclusions,
        moment,
        core: [...new Set([...tried, ...engine.assumptionsBehind(...conclusions)])].filter(isOld),
      });
      if (!unit.words.isScattered) {
        // A notion that comes true, such as the one place that is left for a ship, is part of the thought.
        const drawn = named.filter((literal) => stage.isMark(literal) || stage.isNotion(literal));
        return { findings: [findingOf(marks.length > 0 ? drawn : named)], makesMarks: marks.length > 0 };
      }
      const seeds = marks.length > 0 ? ownFirst(unit, marks).slice(0, MOST_PLACES_COMPARED) : ownFirst(unit, named);
      const findings = seeds.map((seed) => weighedByReach(stage, findingOf([seed])));
      return { findings, makesMarks: marks.length > 0 };
    };
    return under(engine, unit.guards, look, () => undefined);
  }

  /** Rules out each mark and notion that fails against the instance, and returns what those failures rest on. */
  private tryCases({ scope }: Unit): Literal[] {
    const { engine, stage } = this.knowledge;
    const core: Literal[] = [];
    for (const literal of scope.flatMap((variable) => [2 * variable, 2 * variable + 1])) {
      if (!isOpen(engine, literal) || !this.isWrong(literal) || !stage.isNamed(literal)) continue;
      if (engine.assume(literal)) engine.retract();
      else {
        core.push(...engine.core);
        engine.assume(not(literal));
      }
    }
    return core;
  }
}

/** Those of the literals that the instance itself speaks of, unless there are none. */
function ownFirst({ scope }: Unit, literals: readonly Literal[]): readonly Literal[] {
  const variables = new Set(scope);
  const own = literals.filter((literal) => variables.has(variableOf(literal)));
  return own.length > 0 ? own : literals;
}
