import { type Literal, not, TECHNIQUES, TRUE } from "@gp/solver";
import type { Finding, Knowledge } from "./knowledge.js";
import { conflicts, fewest, isOpen, under, underTraced } from "./probing.js";
import { weighedByReach } from "./reach.js";
import { techniqueOf, type Unit } from "./stage.js";
import { TWO_TOGETHER, techniqueOfChain } from "./techniques.js";

/** A literal that fails with every instance in force, and the instances that it runs into on the way. */
export interface Failure {
  readonly literal: Literal;
  readonly units: readonly Unit[];
}

const guardsOf = (units: readonly Unit[]): Literal[] => units.flatMap(({ guards }) => guards);

/** Of the failures that run into the fewest instances, so many are worth shortening. */
export const MOST_SHORTENED = 12;
const MOST_DEEP_COMPARED = 4;
/** With more cases than this inside it, a supposition is a search in all but name. */
const MOST_CASES_TOLD = 6;
/** The cases that it tries within suppositions: before it takes the best so far, and before it leaves the step to a search. */
const MOST_CASES_TRIED = { comparing: 1500, finding: 25_000 };

/** What a try costs, beside one for each literal that it leads to. */
const WORK = { holding: 20, failing: 200 };

/** Finds what cannot be, by assuming it and seeing an instance break. */
export class Refuter {
  private readonly allGuards: readonly Literal[];
  private readonly literalCount: number;
  private casesTried = 0;
  /** What its tries have cost so far, the same on every machine. */
  work = 0;

  constructor(
    private readonly knowledge: Knowledge,
    units: readonly Unit[] = knowledge.stage.units,
  ) {
    this.allGuards = guardsOf(units);
    this.literalCount = 1 + knowledge.stage.named.reduce((most, literal) => Math.max(most, literal), 0);
  }

  private unitsIn(core: readonly Literal[]): Unit[] {
    const { stage } = this.knowledge;
    const units = new Set<Unit>();
    for (const literal of core) {
      const unit = stage.unitOfGuard.get(literal);
      if (unit && unit.words.technique !== TECHNIQUES.evident) units.add(unit);
    }
    return [...units];
  }

  private attempt(literal: Literal, isTraced: boolean): boolean {
    const { engine } = this.knowledge;
    const { moment } = engine;
    const holds = engine.attempt(literal, isTraced);
    this.work += holds ? WORK.holding + engine.moment - moment : WORK.failing;
    return holds;
  }

  /** What a literal that does not fail leads to cannot fail either, and is added to `safe`. */
  private failureOf(literal: Literal, safe?: Set<Literal>): Failure | undefined {
    const { engine } = this.knowledge;
    const { moment } = engine;
    if (!this.attempt(literal, true)) return { literal, units: this.unitsIn(engine.core) };
    if (safe) for (const each of engine.knownSince(moment)) safe.add(each);
    engine.retract();
    return undefined;
  }

  /** What `judge` makes of each open candidate that fails. With `isTraced`, it can read the engine's core. */
  private tryEach<T>(candidates: readonly Literal[], isTraced: boolean, judge: (literal: Literal) => T): T[] {
    const { engine } = this.knowledge;
    const open = candidates.filter((literal) => isOpen(engine, literal));
    const found: T[] = [];
    const tryAll = (): void => {
      // What a literal that does not fail leads to cannot fail either.
      const safe = new Uint8Array(this.literalCount);
      const { moment } = engine;
      for (const literal of open) {
        if (safe[literal]) continue;
        if (!this.attempt(literal, isTraced)) found.push(judge(literal));
        else {
          for (const each of engine.knownSince(moment)) safe[each] = 1;
          engine.retract();
        }
      }
    };
    under(engine, this.allGuards, tryAll, () => undefined);
    return found;
  }

  /** Those of the open `candidates` that fail. */
  failing(candidates: readonly Literal[]): Literal[] {
    return this.tryEach(candidates, false, (literal) => literal);
  }

  /** The same, with how each does, those that run into the fewest instances first. */
  failures(candidates: readonly Literal[]): Failure[] {
    const { engine } = this.knowledge;
    const all = this.tryEach(candidates, true, (literal) => ({ literal, units: this.unitsIn(engine.core) }));
    return all.sort((one, other) => one.units.length - other.units.length);
  }

  /** The finding that `literal` fails against these instances, if it does. */
  private findingOf(literal: Literal, units: readonly Unit[], links = units.length): Finding | undefined {
    const { knowledge } = this;
    const { engine } = knowledge;
    const { moment } = engine;
    const ofChain = techniqueOfChain(links);
    const cost = Math.max(ofChain.cost, ...units.map((unit) => techniqueOf(unit, knowledge).cost));
    // Going through one clue's cases to rule out a case of another takes the two together.
    const isAcross = links === 1 && cost > ofChain.cost && knowledge.stage.isNotion(literal);
    const technique = isAcross
      ? TWO_TOGETHER
      : links === 1 && cost > ofChain.cost
        ? techniqueOf(units[0], knowledge)
        : { ...ofChain, cost };
    return underTraced<Finding | undefined>(
      engine,
      [...guardsOf(units), literal],
      () => undefined,
      () =>
        weighedByReach(knowledge.stage, {
          technique,
          units,
          moment,
          supposed: literal,
          conclusions: [not(literal)],
          core: engine.core.filter((each) => knowledge.knewAt(moment, each)),
        }),
    );
  }

  /**
   * The literal fails against one instance, or against two, of which the second acts once the first has. With `suspects`,
   * it tries only the ways in which one of those has a part.
   */
  atOnce(literal: Literal, most: 1 | 2, suspects?: readonly Unit[]): Finding | undefined {
    const { engine, stage } = this.knowledge;
    const touchedSince = (moment: number): Unit[] => stage.unitsOverAny(engine.knownSince(moment));
    const breaks = ({ guards }: Unit): boolean => conflicts(engine, guards);
    const isSuspect = (unit: Unit): boolean => !suspects || suspects.includes(unit);
    const withSecond = (first: Unit): Unit[] | undefined => {
      const { moment } = engine;
      const second = under(
        engine,
        first.guards,
        () =>
          touchedSince(moment).find((unit) => unit !== first && (isSuspect(first) || isSuspect(unit)) && breaks(unit)),
        () => undefined,
      );
      return second && [first, second];
    };
    const { moment } = engine;
    const search = (): Unit[] | undefined => {
      const touched = touchedSince(moment);
      const broken = touched.find((unit) => isSuspect(unit) && breaks(unit));
      if (broken) return [broken];
      for (const first of most === 2 ? touched : []) {
        const pair = withSecond(first);
        if (pair) return pair;
      }
      return undefined;
    };
    const units = under(engine, [literal], search, () => []);
    // What one instance shows by itself is told as such, with no "if".
    const isPlain = (unit: Unit): boolean =>
      under(
        engine,
        unit.guards,
        () => engine.knows(not(literal)),
        () => false,
      );
    return units && !(units.length === 1 && isPlain(units[0])) ? this.findingOf(literal, units) : undefined;
  }

  /** The failure with no more instances than it needs, weighed by the links of its chain. */
  shortened({ literal, units }: Failure): Finding | undefined {
    const { engine } = this.knowledge;
    const local = units.toSorted((one, other) => one.scope.length - other.scope.length);
    const needed = under(
      engine,
      [literal],
      () =>
        fewest(
          engine,
          local,
          ({ guards }) => guards,
          () => false,
        ),
      () => [],
    );
    return (
      (needed.length <= 2 && this.atOnce(literal, 2, needed)) ||
      this.findingOf(literal, needed, Math.max(needed.length, 3))
    );
  }

  /** A literal that fails only once some short failures have been found while it is assumed. It gives up once its `work` is `mostWork`. */
  deep(candidates: readonly Literal[], mostWork = Infinity): Finding | undefined {
    const { engine } = this.knowledge;
    const found: Finding[] = [];
    const { moment } = engine;
    const open = candidates.filter((literal) => isOpen(engine, literal));
    this.casesTried = 0;
    const tryAll = (): void => {
      for (const literal of open) {
        const mostCases = MOST_CASES_TRIED[found.length > 0 ? "comparing" : "finding"];
        if (found.length === MOST_DEEP_COMPARED || this.casesTried > mostCases || this.work > mostWork) return;
        const finding = this.deepFailureOf(literal, moment);
        if (finding) found.push(finding);
      }
    };
    under(engine, this.allGuards, tryAll, () => undefined);
    const readable = found.filter(({ asides = [] }) => asides.length <= MOST_CASES_TOLD);
    return readable.sort((one, other) => sizeOf(one) - sizeOf(other))[0];
  }

  /** How the instances break with nothing assumed, if that takes no search. */
  outright(): Finding | undefined {
    const { engine } = this.knowledge;
    const { moment } = engine;
    const found = underTraced<Finding | Failure | undefined>(
      engine,
      this.allGuards,
      () => this.deepFailureOf(TRUE, moment),
      () => ({ literal: TRUE, units: this.unitsIn(engine.core) }),
    );
    return found && "literal" in found ? this.shortened(found) : found;
  }

  /** The smallest instance that breaks by itself. */
  brokenAlone(): Finding | undefined {
    const { engine, stage } = this.knowledge;
    const broken = stage.units.filter(({ guards }) => conflicts(engine, guards));
    const [unit] = broken.sort((one, other) => one.scope.length - other.scope.length);
    return unit && this.findingOf(TRUE, [unit]);
  }

  private deepFailureOf(supposed: Literal, start: number): Finding | undefined {
    const { knowledge } = this;
    const { engine, stage } = knowledge;
    const asides = new Map<Literal, Finding>();
    const { moment } = engine;
    const finish = (): Finding => {
      const core = new Set(engine.core);
      for (const literal of core) for (const each of asides.get(literal)?.core ?? []) core.add(each);
      const used = [...asides].flatMap(([literal, aside]) => (core.has(literal) ? aside : []));
      const units = this.unitsIn([...core]);
      return {
        technique: { name: "supposition with cases", cost: techniqueOfChain(Infinity).cost + 1 },
        units,
        moment: start,
        supposed,
        conclusions: [not(supposed)],
        core: [...core].filter((each) => knowledge.knewAt(start, each)),
        asides: used,
      };
    };
    const pursue = (): Finding | undefined => {
      for (let from = supposed === TRUE ? 0 : moment; from < engine.moment; ) {
        const touched = new Set(
          from === 0 ? stage.units : engine.knownSince(from).flatMap((each) => stage.unitsOver(each)),
        );
        const near = new Set([...touched].flatMap(({ words, scope }) => (words.isScattered ? [] : scope)));
        from = engine.moment;
        const safe = new Set<Literal>();
        for (const literal of [...near].flatMap((variable) => [2 * variable, 2 * variable + 1])) {
          if (safe.has(literal) || !isOpen(engine, literal) || !stage.canBeSupposed(literal)) continue;
          this.casesTried++;
          const failure = this.failureOf(literal, safe);
          if (!failure) continue;
          const { units } = failure;
          const { core } = engine;
          const technique = techniqueOfChain(units.length);
          asides.set(not(literal), {
            technique,
            units,
            moment: start,
            supposed: literal,
            conclusions: [not(literal)],
            core,
          });
          if (!engine.assume(not(literal))) return finish();
        }
      }
      return undefined;
    };
    return under(engine, [supposed], pursue, () => undefined);
  }
}

const sizeOf = ({ units, asides = [] }: Finding): number => units.length + 2 * asides.length;
