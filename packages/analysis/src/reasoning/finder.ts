import { type Cell, distance } from "@gp/grid";
import { type Literal, not } from "@gp/solver";
import { type Finding, isLight, type Knowledge } from "./knowledge.js";
import { isOpen } from "./probing.js";
import { Refuter } from "./refutations.js";
import { Singles } from "./singles.js";
import { MOST_COST, TWO_TOGETHER } from "./techniques.js";

/** The next step, and how many as easy were on offer. */
export interface Offer {
  readonly finding: Finding;
  readonly choices: number;
}

const MOST_SHORTENED = 12;
const MOST_PAIRED = 16;
/** Ruling out cases one by one is preferred to a supposition until it costs so many times as much. */
const PATIENCE = 2;
const MOST_ROUNDS_OF_CASES = 4;

/** Finds the easiest step that makes a mark, and of those the nearest to the last. */
export class Finder {
  /** The cells of the last step. */
  focus: readonly Cell[] = [];
  readonly singles: Singles;
  private readonly refuter: Refuter;
  private wrong: readonly Literal[];
  /** What failed when it last looked, by whether ruling it out makes a mark. */
  private failures: Record<"marking" | "others", readonly Literal[]> = { marking: [], others: [] };
  /** The lemmas from this depth of the engine on are kept only if the next step needs them. */
  private trialDepth: number | undefined;

  /** `isWrong` tells the literals that are false in some solution. No others can be refuted. */
  constructor(
    private readonly knowledge: Knowledge,
    isWrong: (literal: Literal) => boolean,
  ) {
    this.singles = new Singles(knowledge, isWrong);
    this.refuter = new Refuter(knowledge);
    this.wrong = knowledge.stage.named.filter((literal) => isWrong(literal) && knowledge.stage.canBeSupposed(literal));
  }

  /** `undefined` if nothing short of a search makes a mark. Call `settle` once the step has been told. */
  next(): Offer | undefined {
    const { knowledge, refuter } = this;
    const direct = this.directly(false, Infinity);
    if (direct) return direct;
    let supposition = this.best(this.shortest(this.failures.marking));
    this.trialDepth = knowledge.engine.depth;
    if (supposition) {
      const patient = this.directly(true, MOST_ROUNDS_OF_CASES);
      const isBetter = patient && this.priceOf(patient.finding) <= PATIENCE * this.priceOf(supposition.finding);
      return isBetter ? patient : supposition;
    }
    for (;;) {
      supposition = this.directly(true, Infinity) ?? this.best(this.shortest(this.failures.marking));
      const lemmas = supposition ? [] : this.shortest(this.failures.others);
      supposition ??= this.adopt(lemmas);
      if (supposition) return supposition;
      if (lemmas.length === 0) break;
    }
    const deep = refuter.deep(this.wrong.filter((literal) => knowledge.stage.isMark(not(literal))));
    return deep && { finding: deep, choices: 1 };
  }

  /** Forgets the lemmas that were on trial and were not told. */
  settle(): void {
    if (this.trialDepth !== undefined) this.singles.rewind(this.knowledge.forgetSince(this.trialDepth));
    this.trialDepth = undefined;
  }

  /** A step with no supposition. If `isPatient`, it may rest on cases that each take two instances to rule out. */
  private directly(isPatient: boolean, mostRounds: number): Offer | undefined {
    const { engine } = this.knowledge;
    for (let rounds = 0; rounds < mostRounds; ) {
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

  private distanceTo({ conclusions }: Finding): number {
    const { stage } = this.knowledge;
    let least = Infinity;
    for (const cell of stage.cellsOf(conclusions[0])) {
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
        ? { finding, order: this.distanceTo(finding) + 2 * prices[index] + this.clumsinessOf(finding) }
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
    const { knowledge, refuter } = this;
    const { engine } = knowledge;
    const { moment } = engine;
    if (this.trialDepth === undefined) this.wrong = this.wrong.filter((literal) => isOpen(engine, literal));
    const [marking, others]: Literal[][] = [[], []];
    for (const literal of refuter.failing(this.wrong))
      (knowledge.makesMarks(not(literal)) ? marking : others).push(literal);
    this.failures = { marking, others };
    const atOnce = (some: readonly Literal[], most: 1 | 2): Finding[] =>
      some.flatMap((literal) => refuter.atOnce(literal, most) ?? []).filter(({ technique }) => technique.cost < below);
    const tries = [
      () => this.best(atOnce(marking, 1)),
      () => this.adopt(atOnce(others, 1).filter(isLight)),
      () => this.best(atOnce(this.likeliest(marking), 2)),
      ...(isPatient ? [() => this.adopt(atOnce(others, 1)), () => this.adopt(atOnce(others, 2))] : []),
    ];
    for (const attempt of tries) {
      const offer = attempt();
      if (offer || engine.moment > moment) return offer;
    }
    return undefined;
  }

  /** Trying every pair of instances is dear, so it is done for the failures that seem shortest. */
  private likeliest(literals: readonly Literal[]): readonly Literal[] {
    if (literals.length <= MOST_PAIRED) return literals;
    return this.refuter
      .failures(literals)
      .slice(0, MOST_PAIRED)
      .map(({ literal }) => literal);
  }

  /** The failures that run into the fewest instances. */
  private shortest(literals: readonly Literal[]): Finding[] {
    const findings = this.refuter
      .failures(literals)
      .slice(0, MOST_SHORTENED)
      .flatMap((failure) => this.refuter.shortened(failure) ?? []);
    const least = Math.min(...findings.map(({ units }) => units.length));
    return findings.filter(({ units }) => units.length === least);
  }
}
