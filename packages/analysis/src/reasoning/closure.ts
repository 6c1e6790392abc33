import type { Genre, Puzzle } from "@gp/genre";
import type { Cell } from "@gp/grid";
import { FOR_HINTS, type Literal, not, TECHNIQUES } from "@gp/solver";
import { type Budget, type Work, withBudget } from "../budget.js";
import { type Finding, Knowledge } from "./knowledge.js";
import { isOpen, under } from "./probing.js";
import { mayReachFar, reachOf } from "./reach.js";
import { type Failure, MOST_SHORTENED, Refuter } from "./refutations.js";
import { Singles } from "./singles.js";
import { Stage, techniqueOf, type Unit } from "./stage.js";
import { MOST_COST, techniqueOfChain } from "./techniques.js";

/** About how many plain suppositions it takes to seek one with cases. */
const SUPPOSITIONS_WITH_CASES = { found: 2000, missed: 10_000 };

/** How many instances a supposition may run into, and cost no more than this. */
function mostUnitsAt(ceiling: number): number {
  if (ceiling >= techniqueOfChain(Infinity).cost) return Infinity;
  let links = 1;
  while (techniqueOfChain(links + 1).cost <= ceiling) links++;
  // An instance may act twice in a chain, which makes it longer than its instances are many.
  return links > 3 ? links - 1 : links;
}

/** The suppositions that were on offer together, where no instance showed anything by itself. */
interface Round {
  /** The marks and candidates that were undecided. */
  readonly open: number;
  /** Those that it decided. */
  readonly ways: number;
}

/**
 * What the techniques up to some cost show. It takes all their steps at once and words none, so it is far quicker than a
 * walk, and it may differ from one now and then: the walk has the last word.
 */
export class Closure {
  private readonly knowledge: Knowledge;
  private open: readonly Literal[];

  constructor(
    readonly stage: Stage,
    private readonly work: Work | undefined,
    /** Before it stalls, it tries to shorten some suppositions as a walk does. Otherwise it errs on the safe side. */
    private readonly shortens: boolean,
  ) {
    this.knowledge = new Knowledge(stage, []);
    this.open = stage.named;
    this.add([]);
  }

  get isFinished(): boolean {
    return !this.open.some((literal) => this.stage.isMark(literal));
  }

  /** How many marks and candidates are neither settled nor ruled out. */
  get undecided(): number {
    return this.isFinished ? 0 : this.open.length / 2;
  }

  /** The variables that the instances bear on, in all. */
  get weight(): number {
    return this.stage.units.reduce((sum, { scope }) => sum + scope.length, 0);
  }

  get openCells(): Cell[] {
    const { stage } = this;
    return [...new Set(this.open.flatMap((literal) => (stage.isMark(literal) ? stage.cellsOf(literal) : [])))];
  }

  /** Takes all the steps of at most this cost, and then those that they open up. */
  advance(ceiling: number, mostTimes = Infinity, isUsed = (_unit: Unit) => true): Round[] {
    const { knowledge } = this;
    const rounds: Round[] = [];
    for (let times = 0; times < mostTimes && knowledge.isSound && !this.isFinished; times++) {
      const units = this.unitsUpTo(ceiling).filter(isUsed);
      const direct = this.shownBy(units);
      const found = direct.length > 0 ? direct : this.refutedBy(units, ceiling);
      if (found.length === 0) break;
      if (direct.length === 0) rounds.push({ open: this.undecided, ways: found.length });
      this.add(found);
    }
    return rounds;
  }

  /** As `advance`, but only by what instances show with nothing supposed, which is far cheaper. */
  advanceDirectly(ceiling: number): void {
    for (let before = Infinity; this.knowledge.isSound && this.open.length < before; ) {
      before = this.open.length;
      this.add(this.shownBy(this.unitsUpTo(ceiling)));
    }
  }

  /**
   * Takes only the steps in which one instance makes marks from marks, and gives the techniques of those. To keep a
   * candidate in mind is to go through cases.
   */
  advancePlainly(ceiling: number): string[] {
    const { knowledge } = this;
    const singles = new Singles(knowledge, () => true);
    const used: string[] = [];
    this.work?.addInstances(this.weight);
    while (knowledge.isSound && !this.isFinished) {
      const findings = [...singles.current()]
        .flatMap(({ findings: each, makesMarks }) => (makesMarks ? each : []))
        .filter(({ technique }) => technique.cost <= ceiling);
      if (findings.length === 0) break;
      used.push(...findings.map(({ technique }) => technique.name));
      this.add(findings.flatMap(({ conclusions }) => conclusions));
    }
    return used;
  }

  /** The instances that a technique applies to, as things stand. */
  unitsOf(technique: string): Unit[] {
    return this.stage.units.filter((unit) => techniqueOf(unit, this.knowledge).name === technique);
  }

  /** Whether some instances show anything new, by themselves or by going through their cases. */
  gainsBy(units: readonly Unit[]): boolean {
    if (units.length === 0) return false;
    return this.shownBy(units).length > 0 || this.refutedBy(units, MOST_COST.medium).length > 0;
  }

  /** Makes one of the `right` marks by a supposition with cases, and gives the number of those. None if it takes a search. */
  advanceByCases(right: readonly Literal[]): number | undefined {
    const finding = new Refuter(this.knowledge).deep(right.map(not));
    this.work?.addSuppositions(SUPPOSITIONS_WITH_CASES[finding ? "found" : "missed"]);
    if (finding) this.add(finding.conclusions);
    return finding?.asides?.length;
  }

  /**
   * Takes the step of a scattered instance that a walk would, and gives its reach. One that takes a second instance comes
   * last if it reaches far, and has no reach to give, as it is named for the two.
   */
  advanceByLeastReach(): number | undefined {
    const { knowledge, stage, open } = this;
    const isNear = (finding: Finding): boolean => reachOf(stage, finding) <= 1;
    const singles = new Singles(knowledge, () => true);
    const findings = stage.units.filter(mayReachFar).flatMap((unit) => singles.yieldOf(unit)?.findings ?? []);
    if (!findings.some(isNear)) {
      this.work?.addSuppositions(open.length);
      const refuter = new Refuter(knowledge, this.unitsUpTo(TECHNIQUES.wholeBoard.cost));
      for (const { literal, units } of refuter.failures(open).slice(0, MOST_SHORTENED)) {
        const finding = refuter.atOnce(literal, 2, units);
        if (finding) findings.push(finding);
      }
    }
    const [least] = findings
      .filter((finding) => finding.units.length === 1 || isNear(finding))
      .sort((one, other) => reachOf(stage, one) - reachOf(stage, other))
      .concat(findings);
    if (!least) return undefined;
    this.add(least.conclusions);
    return least.units.length === 1 ? reachOf(stage, least) : 0;
  }

  private unitsUpTo(ceiling: number): Unit[] {
    return this.stage.units.filter((unit) => techniqueOf(unit, this.knowledge).cost <= ceiling);
  }

  private add(found: readonly Literal[]): void {
    const { knowledge } = this;
    if (knowledge.isSound) knowledge.add(found);
    this.open = this.open.filter((literal) => isOpen(knowledge.engine, literal));
  }

  private shownBy(units: readonly Unit[]): Literal[] {
    const { engine, knows } = this.knowledge;
    return under(
      engine,
      units.flatMap(({ guards }) => guards),
      () => this.open.filter(knows),
      () => [],
    );
  }

  private refutedBy(units: readonly Unit[], ceiling: number): Literal[] {
    const { knowledge, stage, open } = this;
    this.work?.addSuppositions(open.length);
    const mostUnits = mostUnitsAt(ceiling);
    const refuter = new Refuter(knowledge, units);
    if (mostUnits === Infinity) return refuter.failing(open).map(not);
    const isWithin = (literal: Literal, met: readonly Unit[]): boolean => {
      if (met.length > mostUnits) return false;
      if (ceiling >= MOST_COST.medium || stage.isMark(not(literal))) return true;
      // Short of a supposition, a walk sets aside only the cases that fail at a glance, unless that makes a mark.
      const isLight =
        met.length <= 1 && met.every((unit) => techniqueOf(unit, knowledge).cost <= TECHNIQUES.oneRule.cost);
      return isLight || (ceiling > MOST_COST.easy && knowledge.makesMarks(not(literal)));
    };
    const failures = refuter.failures(open);
    let within = failures.filter(({ literal, units: met }) => isWithin(literal, met));
    if (within.length === 0 && this.shortens && ceiling >= MOST_COST.medium) {
      const isShort = (failure: Failure): boolean =>
        (refuter.shortened(failure)?.technique.cost ?? Infinity) <= ceiling;
      within = failures.slice(0, MOST_SHORTENED).filter(isShort);
    }
    return within.map(({ literal }) => not(literal));
  }
}

export function withClosure<P extends Puzzle, S, T>(
  genre: Genre<P, S>,
  puzzle: P,
  budget: Budget,
  use: (closure: Closure) => T,
  { shortens = false } = {},
): T {
  return withBudget({ ...budget, ...FOR_HINTS }, (model) =>
    use(new Closure(new Stage(genre, puzzle, model), budget.work, shortens)),
  );
}

/** The cells that the techniques up to a cost leave open. */
export function leftOpen<P extends Puzzle, S>(genre: Genre<P, S>, puzzle: P, budget: Budget, ceiling: number): Cell[] {
  return withClosure(genre, puzzle, budget, (closure) => {
    if (ceiling < TECHNIQUES.cases.cost) closure.advancePlainly(ceiling);
    else closure.advance(ceiling);
    return closure.openCells;
  });
}
