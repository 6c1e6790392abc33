import type { Genre, Marks, Puzzle } from "@gp/genre";
import { makeGrid } from "@gp/grid";
import { type Literal, not } from "@gp/solver";
import { type Fact, factsOf, holdsIn, isDecided, type StatedFact, statableFacts } from "./facts.js";
import { type Grounds, PremiseModel } from "./grounds.js";
import { LONGEST, Supposer } from "./suppositions.js";
import { checkTime } from "./time.js";

/** `direct` follows from the rules at once; a `supposition` fails at once; a `search` goes through cases. */
export type Depth = "direct" | "supposition" | "search";

export interface Deduction extends Grounds {
  readonly facts: readonly Fact[];
  readonly depth: Depth;
  /** The marks already made that it builds on. */
  readonly builtOn: readonly Fact[];
}

interface Finding {
  readonly stated: StatedFact;
  readonly support: readonly Literal[];
}

const MOST_FACTS_IN_A_STEP = 3;
const MOST_SEARCHES_COMPARED = 6;
const CONFLICTS_PER_SHRINKING = 300;

/** Finds the easiest next step from any progress that is right. */
export class Deducer<P extends Puzzle, S> {
  /** It never searches, as what a search learns would make later steps look more direct than they are. */
  private readonly plain: PremiseModel<P, S>;
  /** Built the same way, so it has the same literals. */
  private searching: PremiseModel<P, S> | undefined;
  private readonly supposer: Supposer;
  private readonly statable: readonly StatedFact[];
  /** What a clue says of its own cell, as a given does. That is no news to a solver. */
  private readonly evident: ReadonlySet<Fact>;

  constructor(
    private readonly genre: Genre<P, S>,
    private readonly puzzle: P,
    private readonly deadline: number,
  ) {
    this.plain = new PremiseModel(genre, puzzle, deadline);
    this.supposer = new Supposer(this.plain.model, this.plain.picture);
    this.statable = statableFacts(puzzle, this.plain.picture);
    this.evident = new Set(this.readOffClues());
  }

  private readOffClues(): Fact[] {
    const { plain } = this;
    const { engine } = plain.model;
    const byCell = makeGrid(this.puzzle, (): StatedFact[] => []);
    for (const stated of this.statable) if ("cell" in stated.fact) byCell[stated.fact.cell].push(stated);
    this.assume(plain.premises.filter((literal) => plain.isRule(literal)));
    return plain.premises.flatMap((literal) => {
      const cells = plain.clueOf(literal)?.cells;
      if (cells?.length !== 1 || !engine.assume(literal)) return [];
      const known = byCell[cells[0]].filter((stated) => engine.knows(stated.literal));
      engine.retract();
      return known.map(({ fact }) => fact);
    });
  }

  private get searcher(): PremiseModel<P, S> {
    this.searching ??= new PremiseModel(this.genre, this.puzzle, this.deadline);
    return this.searching;
  }

  /** Starts afresh from these assumptions. False if they conflict. */
  private assume(literals: readonly Literal[]): boolean {
    const { engine } = this.plain.model;
    engine.retract(Infinity);
    return literals.every((literal) => engine.assume(literal));
  }

  /** The marks that only say again, in another way, what the progress says or a cell's own clue does. */
  restated(progress: Marks): Fact[] {
    this.assume(this.plain.literalsFor(factsOf(progress)));
    return this.statable
      .filter(
        ({ fact, literal }) =>
          !isDecided(progress, fact) && (this.evident.has(fact) || this.plain.model.knows(literal)),
      )
      .map(({ fact }) => fact);
  }

  /** `undefined` if nothing more is forced. `solution` holds the marks of one solution that agrees with the progress. */
  next(progress: Marks, solution: Marks): Deduction | undefined {
    const { plain } = this;
    const known = factsOf(progress);
    const restated = new Set(this.restated(progress));
    const missing = this.statable.filter(({ fact }) => !isDecided(progress, fact) && holdsIn(solution, fact));
    const targets = missing.filter(({ fact }) => !restated.has(fact));
    const assumptions = [...new Set([...plain.literalsFor(known), ...plain.premises])];
    if (!this.assume(assumptions)) throw new Error(`the model of ${this.genre.id} refuses a solution of its own`);

    const deduction = (depth: Depth, facts: readonly Fact[], support: readonly Literal[]): Deduction => ({
      ...plain.groundsOf(support),
      depth,
      facts: facts.slice(0, MOST_FACTS_IN_A_STEP),
      builtOn: known.filter((fact) => plain.literalsFor([fact]).some((literal) => support.includes(literal))),
    });
    const direct = this.easiest(this.knownAmong(targets));
    if (direct) {
      const against = not(direct.stated.literal);
      const ordered = assumptions
        .filter((literal) => direct.support.includes(literal))
        .sort((one, other) => this.weightOf(other) - this.weightOf(one));
      const support = plain.shrink(ordered, (rest) => !this.assume([...rest, against]));
      this.assume(support);
      const alike = this.knownAmong(targets).filter(
        (each) => each.stated !== direct.stated && each.support.length === support.length,
      );
      return deduction(
        "direct",
        [direct, ...alike].map(({ stated }) => stated.fact),
        support,
      );
    }
    const supposed = targets.length > 0 ? this.bySupposition(targets) : undefined;
    if (supposed) return deduction("supposition", [supposed.stated.fact], supposed.support);
    const searched = this.bySearch(targets, assumptions);
    if (searched) return deduction("search", [searched.stated.fact], searched.support);
    this.assume(assumptions);
    const again = this.easiest(this.knownAmong(missing));
    return again && deduction("direct", [again.stated.fact], again.support);
  }

  private knownAmong(targets: readonly StatedFact[]): Finding[] {
    const { model } = this.plain;
    return targets
      .filter(({ literal }) => model.knows(literal))
      .map((stated) => {
        checkTime(this.deadline);
        return { stated, support: model.engine.assumptionsBehind(stated.literal) };
      });
  }

  /** A clue or a region is more to take in than a rule, and a rule more than a mark that is there already. */
  private weightOf(literal: Literal): number {
    return this.plain.isRule(literal) ? 2 : this.plain.model.premises.has(literal) ? 4 : 1;
  }

  private effortOf(support: readonly Literal[]): number {
    return support.reduce((sum, literal) => sum + this.weightOf(literal), 0);
  }

  private easiest(findings: readonly Finding[]): Finding | undefined {
    const efforts = findings.map(({ support }) => this.effortOf(support));
    return findings[efforts.indexOf(efforts.reduce((least, effort) => Math.min(least, effort), Infinity))];
  }

  /** Rules out the values that fail at once, the easiest first, until some mark follows. */
  private bySupposition(targets: readonly StatedFact[]): Finding | undefined {
    const { model } = this.plain;
    const supports = new Map<Literal, readonly Literal[]>();
    const traced = (literals: readonly Literal[]): Literal[] => [
      ...new Set(literals.flatMap((literal) => supports.get(literal) ?? literal)),
    ];
    for (let allowed = LONGEST.easy; ; ) {
      const refuted = this.supposer
        .refutations(allowed)
        .map(({ literal, length, against }) => ({ literal, length, support: traced(against) }))
        .sort((one, other) => one.length + this.effortOf(one.support) - other.length - this.effortOf(other.support));
      if (refuted.length === 0) return undefined;
      for (const { literal, length, support } of refuted) {
        if (model.rulesOut(literal)) continue;
        allowed = Math.max(allowed, length);
        supports.set(not(literal), support);
        model.engine.assume(not(literal));
        const found = this.easiest(
          this.knownAmong(targets).map((each) => ({ ...each, support: traced(each.support) })),
        );
        if (found) return found;
      }
    }
  }

  private bySearch(targets: readonly StatedFact[], assumptions: readonly Literal[]): Finding | undefined {
    const { searcher } = this;
    const { engine } = searcher.model;
    const findings: Finding[] = [];
    let candidates = [...targets];
    while (candidates.length > 0 && findings.length < MOST_SEARCHES_COMPARED) {
      // Spread over the grid, so that some lie where the puzzle gives way.
      const [stated] = candidates.splice(Math.floor((candidates.length * findings.length) / MOST_SEARCHES_COMPARED), 1);
      if (engine.solve([...assumptions, not(stated.literal)]))
        candidates = candidates.filter(({ literal }) => engine.holds(literal));
      else findings.push({ stated, support: assumptions.filter((literal) => engine.core.includes(literal)) });
    }
    const best = this.easiest(findings);
    if (!best) return undefined;
    const marks = best.support.filter((literal) => !searcher.model.premises.has(literal));
    const premises = searcher.shrink(
      best.support.filter((literal) => !marks.includes(literal)),
      (rest) => searcher.conflicts([...marks, ...rest, not(best.stated.literal)], CONFLICTS_PER_SHRINKING) === true,
    );
    return { ...best, support: [...marks, ...premises] };
  }
}
