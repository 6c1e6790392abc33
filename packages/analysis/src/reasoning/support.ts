import { type Literal, not } from "@gp/solver";
import type { Finding, Knowledge } from "./knowledge.js";
import { conflicts, conflictsTraced, type Engine, everyCaseFails, fewest, under, underTraced } from "./probing.js";
import type { Unit } from "./stage.js";

/** One instance at work, with just the literals that it needs. With no conclusions, it is broken. */
export interface Link {
  readonly units: readonly Unit[];
  /** Marks, notions, and the guards of the instances. */
  readonly support: readonly Literal[];
  readonly conclusions: readonly Literal[];
  /** What a supposition had led to before this link, and what this link adds to that. */
  readonly before: ReadonlySet<Literal>;
  readonly after: ReadonlySet<Literal>;
  /** A case that was tried and failed, in a supposition that needs one. */
  readonly aside?: Chain;
}

/** From an assumption to a broken rule. */
export interface Chain {
  readonly supposed: Literal;
  readonly links: readonly Link[];
  /** What it needs besides the assumption. */
  readonly support: readonly Literal[];
}

const NOTHING: ReadonlySet<Literal> = new Set();
const MOST_ALSO_MARKED = 4;
const MOST_TRIES = 200;
const MOST_VARIABLES_TRIED = 150;

/** Cuts a finding down to what it needs, on an engine of its own in which nothing is known. */
export class Supporter {
  constructor(
    private readonly knowledge: Knowledge,
    private readonly engine: Engine,
  ) {}

  /** Marks come first, as a solver sees those. What has not been told comes last. */
  private byPreference(literals: Iterable<Literal>, isAssumed: (literal: Literal) => boolean = () => false): Literal[] {
    const { knowledge } = this;
    const { stage } = knowledge;
    const rankOf = (literal: Literal): number => {
      if (stage.unitOfGuard.has(literal)) return 0;
      if (stage.isMark(literal)) return 1;
      if (!stage.isNamed(literal)) return Infinity;
      return 2 + (isAssumed(literal) ? 0 : (knowledge.untoldLemmaOf(literal)?.burden ?? 0));
    };
    return [...new Set(literals)]
      .map((literal) => ({ literal, rank: rankOf(literal) }))
      .sort((one, other) => one.rank - other.rank || 0)
      .map(({ literal }) => literal);
  }

  private fewestOf(pool: readonly Literal[], suffices: () => boolean): Literal[] {
    return fewest(this.engine, pool, (literal) => [literal], suffices);
  }

  /** Whether the conclusions follow now. With none, whether the instance cannot be met. */
  private follow(unit: Unit | undefined, conclusions: readonly Literal[]): boolean {
    const { engine } = this;
    const isTried = unit && !unit.words.isScattered && !unit.words.propagatesFully;
    const cases = isTried && unit.scope.length <= MOST_VARIABLES_TRIED ? unit.scope : [];
    const isInForce = unit?.guards.some((guard) => engine.knows(guard)) ?? false;
    const allFail = (): boolean => isInForce && everyCaseFails(engine, cases, MOST_TRIES);
    if (conclusions.length === 0) return allFail();
    return conclusions.every((literal) => engine.knows(literal) || under(engine, [not(literal)], allFail, () => true));
  }

  /** What one instance needs for some of its conclusions, out of its core and the marks. */
  single({ units, core, moment }: Finding, conclusions: readonly Literal[]): Link {
    const { knowledge } = this;
    const [unit] = units;
    // A mark may say more plainly what the core has from a lemma.
    const isLoose =
      !unit.words.isScattered &&
      (moment < knowledge.engine.moment || core.some((literal) => knowledge.lemmas.has(literal)));
    const marks = (isLoose ? unit.scope : [])
      .flatMap((variable) => [2 * variable, 2 * variable + 1])
      .filter((literal) => knowledge.stage.isMark(literal) && knowledge.knows(literal));
    const pool = this.byPreference([...unit.guards, ...core, ...marks]);
    const support = this.fewestOf(pool, () => this.follow(unit, conclusions));
    return { units, support, conclusions, before: NOTHING, after: NOTHING };
  }

  /** What else it takes, out of `core`, to get from a literal to some marks. */
  bridge(literal: Literal, marks: readonly Literal[], core: readonly Literal[]): Literal[] {
    const pool = this.byPreference(core);
    return under(
      this.engine,
      [literal],
      () => this.fewestOf(pool, () => this.follow(undefined, marks)),
      () => [],
    );
  }

  /** Everything that propagation gets from some literals. */
  consequencesOf(literals: readonly Literal[]): Literal[] {
    const { engine } = this;
    return under(
      engine,
      literals,
      () => engine.knownSince(0),
      () => [...literals],
    );
  }

  /** Whether a position has a link's conclusion already, or breaks its instance. */
  isOvertaken({ units: [unit], conclusions, support }: Link, knows: (literal: Literal) => boolean): boolean {
    if (!unit || conclusions.length === 0) return false;
    if (conclusions.some((literal) => knows(literal) || knows(not(literal)))) return true;
    const { stage } = this.knowledge;
    const known = unit.scope
      .flatMap((variable) => [2 * variable, 2 * variable + 1])
      .filter((literal) => stage.isNamed(literal) && knows(literal));
    return conflicts(this.engine, [...known, ...support, ...unit.guards]);
  }

  /** Plays a refutation out, one instance at a time, and keeps the links that lead to the break. */
  chain(finding: Finding, outer: ReadonlySet<Literal> = NOTHING): Chain {
    const { engine, knowledge } = this;
    const { units, supposed = 0, asides = [] } = finding;
    const guards = units.flatMap((unit) => unit.guards);
    const pool = this.byPreference(
      finding.core.filter((literal) => literal !== supposed && !guards.includes(literal)),
      (literal) => outer.has(literal),
    );
    // With the marks that are on the board, so that no link derives one of them again.
    const marks = units
      .flatMap(({ words, scope }) => (words.isScattered ? [] : scope))
      .flatMap((variable) => [2 * variable, 2 * variable + 1])
      .concat(pool)
      .filter((literal) => knowledge.stage.isMark(literal) && knowledge.knewAt(finding.moment, literal));
    const needed = (): Literal[] => this.fewestOf(pool, () => false);
    const base = [
      ...marks,
      ...(asides.length > 0 ? pool : under(engine, [...marks, ...guards, supposed], needed, () => [])),
    ];
    const moves = underTraced(
      engine,
      [...base, ...knowledge.stage.evident.flatMap((unit) => unit.guards), supposed],
      () => this.play(finding, outer),
      (): Move[] => [{ units: [], core: engine.core, gained: [], before: outer }],
    );

    const links: Link[] = [];
    const wanted = new Set<Literal>();
    for (const [index, move] of [...moves.entries()].reverse()) {
      const isLast = index === moves.length - 1;
      const conclusions = move.gained.filter((literal) => wanted.has(literal));
      if (!isLast && conclusions.length === 0) continue;
      const after = new Set(moves[index + 1]?.before ?? []);
      const aside = move.aside && this.chain(move.aside, move.before);
      const isAssumed = (literal: Literal): boolean => move.before.has(literal);
      const support = aside
        ? [...aside.support, ...(isLast ? move.core.filter((literal) => literal !== not(aside.supposed)) : [])]
        : this.fewestOf(this.byPreference(move.core, isAssumed), () => this.follow(move.units[0], conclusions));
      for (const literal of support) wanted.add(literal);
      if (!aside && !isLast) conclusions.push(...this.alsoMarked(move, support, conclusions));
      links.unshift({ units: move.units, support, conclusions, before: move.before, after, aside });
    }
    const gained = new Set([supposed, ...moves.flatMap((move) => move.gained)]);
    const support = [...wanted].filter((literal) => !gained.has(literal) || knowledge.stage.unitOfGuard.has(literal));
    return { supposed, links, support };
  }

  /** The other cells that a link fills for the same reason. A reader who is told of only some would doubt it. */
  private alsoMarked({ units, before }: Move, support: readonly Literal[], said: readonly Literal[]): Literal[] {
    const { stage } = this.knowledge;
    const [unit] = units;
    if (!unit || unit.words.isScattered || stage.picture.joins || !said.some((each) => stage.isMark(each))) return [];
    const others = this.consequencesOf(support).filter(
      (literal) =>
        stage.isMark(literal) &&
        !said.includes(literal) &&
        !before.has(literal) &&
        !this.knowledge.knows(literal) &&
        unit.scope.includes(literal >> 1),
    );
    return others.length > MOST_ALSO_MARKED ? [] : others;
  }

  /** Lets each instance act in turn, until one breaks. The assumptions that it makes are the caller's to take back. */
  private play({ units, asides = [], supposed = 0 }: Finding, outer: ReadonlySet<Literal>): Move[] {
    const { engine } = this;
    const { stage } = this.knowledge;
    const start = Math.min(engine.moment, engine.momentOf(supposed));
    const moves: Move[] = [];
    const soFar = (): Set<Literal> => new Set([...outer, ...engine.knownSince(start)]);
    const waiting = [...asides];

    /** False if the instance had nothing to add. */
    const act = (unit: Unit): boolean => {
      const { moment } = engine;
      const variables = new Set(unit.scope);
      const move = under(
        engine,
        unit.guards,
        () => {
          const fresh = engine.knownSince(moment).filter((each) => variables.has(each >> 1));
          const gained = [
            ...fresh.filter((each) => stage.isMark(each)),
            ...fresh.filter((each) => stage.isNamed(each)),
            ...fresh,
          ];
          return { gained, core: engine.assumptionsBehind(...fresh) };
        },
        () => undefined,
      );
      if (!move?.gained.length) return false;
      const before = soFar();
      const gained = move.gained.filter((literal) => !engine.knows(literal) && engine.assume(literal));
      moves.push({ units: [unit], core: move.core, gained, before });
      return true;
    };

    for (;;) {
      const broken = units.find(({ guards }) => conflictsTraced(engine, guards));
      if (broken) return [...moves, { units: [broken], core: engine.core, gained: [], before: soFar() }];
      if (units.some(act)) continue;
      const aside = waiting.shift();
      if (aside?.supposed === undefined) throw new Error(`a supposition in ${stage.genre.id} does not play out`);
      if (engine.knows(not(aside.supposed))) continue;
      const guards = units.flatMap((unit) => unit.guards);
      if (!conflictsTraced(engine, [...guards, aside.supposed])) continue;
      const core = engine.core;
      const own = units.filter((unit) => unit.guards.some((guard) => core.includes(guard)));
      const before = soFar();
      const holds = engine.assume(not(aside.supposed));
      const move = { units: [], before, aside: { ...aside, units: own, core } };
      moves.push({ ...move, core: holds ? [] : engine.core, gained: holds ? [not(aside.supposed)] : [] });
      if (!holds) return moves;
    }
  }
}

/** A link before it is known which of its conclusions matter. */
interface Move {
  readonly units: readonly Unit[];
  readonly core: readonly Literal[];
  readonly gained: readonly Literal[];
  readonly before: ReadonlySet<Literal>;
  readonly aside?: Finding;
}
