import { type Cell, distance, neighbours } from "@gp/grid";
import { type Literal, not } from "@gp/solver";
import { type Finding, isLight, type Knowledge } from "./knowledge.js";
import { isOpen } from "./probing.js";
import { MOST_SHORTENED, Refuter } from "./refutations.js";
import { Singles } from "./singles.js";
import { type Failing, type Survey, surveyOf } from "./survey.js";
import { MOST_COST, TWO_TOGETHER, techniqueOfChain } from "./techniques.js";

/** The next step, and how many as easy were on offer. */
export interface Offer {
  readonly finding: Finding;
  readonly choices: number;
}

/** Ruling out cases one by one is preferred to a supposition until it costs so many times as much. */
const PATIENCE = 2;
const MOST_ROUNDS_OF_CASES = 2;
/** No run of cases is easier to read than a supposition of this price. */
const CHEAP_SUPPOSITION = techniqueOfChain(3).cost;
/** The refuter's work after which a walk that gives no grade hurries. With few marks left it can afford more. */
const MOST_WORK_UNGRADED = { usually: 800_000, nearTheEnd: 3_000_000 };
const FEW_MARKS = 6;
/** With so many literals to try, such a walk tries only those within so many steps of a mark that may be forced. */
const ON_A_LARGE_GRID = { literals: 1500, steps: 3 };

/** Finds the easiest step that makes a mark, and of those the nearest to the last. */
export class Finder {
  /** The cells of the last step. */
  focus: readonly Cell[] = [];
  /** The open marks that may be forced. */
  targets: readonly Literal[] = [];
  readonly singles: Singles;
  private readonly refuter: Refuter;
  private wrong: readonly Literal[];
  private latest: Survey | undefined;
  /** It has left a step to a search. */
  private hasFailed = false;
  /** The lemmas from this depth of the engine on are kept only if the next step needs them. */
  private trialDepth: number | undefined;

  /** `isWrong` tells the literals that are false in some solution. No others can be refuted. */
  constructor(
    private readonly knowledge: Knowledge,
    isWrong: (literal: Literal) => boolean,
    private readonly isGraded: boolean,
  ) {
    this.singles = new Singles(knowledge, isWrong);
    this.refuter = new Refuter(knowledge);
    this.wrong = knowledge.stage.named.filter((literal) => isWrong(literal) && knowledge.stage.canBeSupposed(literal));
  }

  private get mostWork(): number {
    return this.isGraded ? Infinity : MOST_WORK_UNGRADED[this.targets.length > FEW_MARKS ? "usually" : "nearTheEnd"];
  }

  /**
   * Going through everything takes long, and after one search it could no longer change the grade. From then on it
   * supposes only marks, and sets few cases aside.
   */
  private get isHurried(): boolean {
    return this.hasFailed || this.refuter.work > this.mostWork;
  }

  /** `undefined` if nothing short of a search makes a mark. Call `settle` once the step has been told. */
  next(): Offer | undefined {
    const { knowledge, refuter } = this;
    const direct = this.directly(false, Infinity);
    if (direct) return direct;
    let supposition = this.best(this.shortest(this.survey().marking));
    this.trialDepth = knowledge.engine.depth;
    if (supposition && this.priceOf(supposition.finding) <= CHEAP_SUPPOSITION) return supposition;
    if (supposition) {
      const patient = this.directly(true, MOST_ROUNDS_OF_CASES);
      const isBetter = patient && this.priceOf(patient.finding) <= PATIENCE * this.priceOf(supposition.finding);
      return isBetter ? patient : supposition;
    }
    if (this.isHurried) {
      const patient = this.directly(true, MOST_ROUNDS_OF_CASES);
      this.hasFailed ||= !patient;
      return patient;
    }
    while (!this.isHurried) {
      supposition = this.directly(true, Infinity) ?? this.best(this.shortest(this.survey().marking));
      const lemmas = supposition ? [] : this.shortest(this.survey().others);
      supposition ??= this.adopt(lemmas);
      if (supposition) return supposition;
      if (lemmas.length === 0) break;
    }
    // The marks near the last step are the likeliest to give way next.
    const candidates = this.wrong
      .filter((literal) => isOpen(knowledge.engine, literal) && knowledge.stage.isMark(not(literal)))
      .map((literal) => ({ literal, distance: this.distanceTo(literal) }))
      .sort((one, other) => one.distance - other.distance);
    const deep = refuter.deep(
      candidates.map(({ literal }) => literal),
      this.mostWork,
    );
    this.hasFailed = !deep;
    return deep && { finding: deep, choices: 1 };
  }

  /** Forgets the lemmas that were on trial and were not told. */
  settle(): void {
    if (this.trialDepth !== undefined) this.singles.rewind(this.knowledge.forgetSince(this.trialDepth));
    this.trialDepth = this.latest = undefined;
  }

  /** A step with no supposition. If `isPatient`, it may rest on cases that each take two instances to rule out. */
  private directly(isPatient: boolean, mostRounds: number): Offer | undefined {
    const { engine } = this.knowledge;
    for (let rounds = 0; rounds < (this.isHurried ? MOST_ROUNDS_OF_CASES : mostRounds); ) {
      const { moment } = engine;
      const single = this.bySingle();
      if (engine.moment > moment) continue;
      const price = single ? this.priceOf(single.finding) : Infinity;
      if (single && (price <= TWO_TOGETHER.cost || isPatient || single.finding.technique.cost <= MOST_COST.easy))
        return single;
      const refuted = this.byRefutation(isPatient, single?.finding.technique.cost ?? Infinity);
      if (refuted) return this.priceOf(refuted.finding) < price ? refuted : single;
      if (engine.moment === moment) return single;
      rounds++;
    }
    return undefined;
  }

  private distanceTo(literal: Literal): number {
    const { stage } = this.knowledge;
    let least = Infinity;
    for (const cell of stage.cellsOf(literal)) {
      for (const last of this.focus) least = Math.min(least, distance(stage.puzzle, cell, last));
    }
    return least === Infinity ? 0 : least;
  }

  /** Of steps that are otherwise alike, one that cites less is better, and one that supposes what is there and not what is not. */
  private clumsinessOf({ core, supposed }: Finding): number {
    const { stage } = this.knowledge;
    return core.length / 100 + (supposed === undefined || stage.isMark(supposed) || stage.isNotion(supposed) ? 0 : 4);
  }

  private priceOf({ technique, core }: Finding): number {
    return technique.cost + this.knowledge.burdenOf(core);
  }

  /** Within a difficulty, a solver would rather go on where they are than take a slightly easier step far away. */
  private best(findings: readonly Finding[]): Offer | undefined {
    if (findings.length === 0) return undefined;
    const prices = findings.map((finding) => this.priceOf(finding));
    const least = Math.ceil(prices.reduce((one, other) => Math.min(one, other)));
    const easiest = findings.flatMap((finding, index) =>
      prices[index] <= Math.max(least, Math.min(least + 1, 2))
        ? { finding, order: this.distanceTo(finding.conclusions[0]) + 2 * prices[index] + this.clumsinessOf(finding) }
        : [],
    );
    const { finding } = easiest.reduce((one, other) => (other.order < one.order ? other : one));
    return { finding, choices: easiest.length };
  }

  /** Keeps the findings as lemmas, up to one that would make a mark, which it offers. */
  private adopt(findings: readonly Finding[]): Offer | undefined {
    const { knowledge } = this;
    const marking = findings.filter((finding) => !knowledge.adopt(finding));
    return this.best(marking.filter(({ conclusions }) => knowledge.marksFrom(conclusions).marks.length > 0));
  }

  /** It may keep some lemmas instead, and is then to be asked again. */
  private bySingle(): Offer | undefined {
    const yields = [...this.singles.current()];
    const offer = this.best(yields.flatMap(({ findings, makesMarks }) => (makesMarks ? findings : [])));
    const price = offer ? this.priceOf(offer.finding) : Infinity;
    if (price <= MOST_COST.easy) return offer;
    const lemmas = yields.flatMap(({ findings, makesMarks }) => (makesMarks ? [] : findings));
    const cheapest = lemmas.reduce((least, { technique }) => Math.min(least, technique.cost), Infinity);
    const most = cheapest < (offer?.finding.technique.cost ?? Infinity) ? cheapest : 0;
    const adopted = this.adopt(lemmas.filter((each) => each.technique.cost <= most || isLight(each)));
    return adopted && this.priceOf(adopted.finding) < price ? adopted : offer;
  }

  /** What fails against one instance or two, at a cost `below` some other step's. It too may keep lemmas instead. */
  private byRefutation(isPatient: boolean, below: number): Offer | undefined {
    const { engine } = this.knowledge;
    const { moment, marking, others } = this.survey();
    const cheap = (findings: readonly Finding[]): Finding[] =>
      findings.filter(({ technique }) => technique.cost < below);
    const tries = [
      () => this.best(cheap(marking.against(1))),
      () => this.adopt(cheap(others.against(1)).filter(isLight)),
      () => this.best(cheap(marking.against(2))),
      ...(isPatient ? [() => this.adopt(cheap(others.against(1))), () => this.adopt(cheap(others.against(2)))] : []),
    ];
    for (const attempt of tries) {
      const offer = attempt();
      if (offer || engine.moment > moment) return offer;
    }
    return undefined;
  }

  private survey(): Survey {
    const { knowledge, refuter } = this;
    const { engine } = knowledge;
    if (this.latest?.moment === engine.moment) return this.latest;
    if (this.trialDepth === undefined) this.wrong = this.wrong.filter((literal) => isOpen(engine, literal));
    this.latest = surveyOf(knowledge, refuter, this.worthTrying());
    return this.latest;
  }

  private worthTrying(): readonly Literal[] {
    const { stage } = this.knowledge;
    const isMark = (literal: Literal): boolean => stage.isMark(literal) || stage.isMark(not(literal));
    const literals = this.isHurried ? this.wrong.filter(isMark) : this.wrong;
    if (this.isGraded || literals.length < ON_A_LARGE_GRID.literals) return literals;
    const adjacent = neighbours(stage.puzzle);
    let near = new Set(this.targets.flatMap((literal) => stage.cellsOf(literal)));
    for (let step = 0; step < ON_A_LARGE_GRID.steps; step++)
      near = new Set([...near].flatMap((cell) => [cell, ...adjacent[cell]]));
    return literals.filter((literal) => stage.cellsOf(literal).some((cell) => near.has(cell)));
  }

  /** The failures that run into the fewest instances. */
  private shortest({ failures }: Failing): Finding[] {
    const findings = failures.slice(0, MOST_SHORTENED).flatMap((failure) => this.refuter.shortened(failure) ?? []);
    const least = Math.min(...findings.map(({ units }) => units.length));
    return findings.filter(({ units }) => units.length === least);
  }
}
