import { type Cell, distance } from "@gp/grid";
import { type Literal, not } from "@gp/solver";
import { type Finding, isLight, type Knowledge } from "./knowledge.js";
import { isOpen } from "./probing.js";
import { type Failure, Refuter } from "./refutations.js";
import { Singles } from "./singles.js";
import { MOST_COST } from "./techniques.js";

/** The next step, and how many as easy were on offer. */
export interface Offer {
  readonly finding: Finding;
  readonly choices: number;
}

const MOST_SHORTENED = 12;
/** A supposition that only rules out a candidate leaves more to do, as if it were longer by so many links. */
const LINKS_FOR_NO_MARK = 3;

/** Finds the easiest step that makes a mark, and of those the nearest to the last. */
export class Finder {
  /** The cells of the last step. */
  focus: readonly Cell[] = [];
  private readonly singles: Singles;
  private readonly refuter: Refuter;
  private wrong: readonly Literal[];

  /** `isWrong` tells the literals that are false in some solution. No others can be refuted. */
  constructor(
    private readonly knowledge: Knowledge,
    isWrong: (literal: Literal) => boolean,
  ) {
    this.singles = new Singles(knowledge, isWrong);
    this.refuter = new Refuter(knowledge);
    this.wrong = knowledge.stage.named.filter(isWrong);
  }

  /** `undefined` if nothing short of a search makes a mark. */
  next(): Offer | undefined {
    const { engine } = this.knowledge;
    for (;;) {
      const { moment } = engine;
      const offer = this.bySingle() ?? (engine.moment > moment ? undefined : this.byRefutation());
      if (offer || engine.moment === moment) return offer;
    }
  }

  private distanceTo({ conclusions }: Finding): number {
    const { stage } = this.knowledge;
    let least = Infinity;
    for (const cell of stage.cellsOf(conclusions[0])) {
      for (const last of this.focus) least = Math.min(least, distance(stage.puzzle, cell, last));
    }
    return least === Infinity ? 0 : least;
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
        ? { finding, order: this.distanceTo(finding) + 2 * prices[index] + finding.core.length / 100 }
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

  private bySingle(): Offer | undefined {
    const { knowledge } = this;
    const { moment } = knowledge.engine;
    const yields = [...this.singles.current()];
    const isFresh = ({ conclusions }: Finding): boolean => conclusions.every((literal) => !knowledge.knows(literal));
    const marking = yields.flatMap(({ findings, makesMarks }) => (makesMarks ? findings : []));
    const outdated = marking.filter((finding) => !isFresh(finding));
    if (outdated.length > 0) {
      for (const { units } of outdated) this.singles.forget(units[0]);
      return this.bySingle();
    }
    const offer = this.best(marking);
    const price = offer ? this.priceOf(offer.finding) : Infinity;
    if (price <= MOST_COST.easy) return offer;
    const lemmas = yields
      .flatMap(({ findings, makesMarks }) => (makesMarks ? [] : findings))
      .filter(({ conclusions }) => !conclusions.every(knowledge.knows));
    const cheapest = lemmas.reduce((least, { technique }) => Math.min(least, technique.cost), Infinity);
    if (cheapest < (offer?.finding.technique.cost ?? Infinity) || lemmas.some(isLight)) {
      const adopted = this.adopt(lemmas.filter((each) => each.technique.cost <= cheapest || isLight(each)));
      if (knowledge.engine.moment > moment) return undefined;
      if (adopted && this.priceOf(adopted.finding) < price) return adopted;
    }
    if (!offer || offer.finding.technique.cost <= MOST_COST.easy) return offer;
    // Two instances together may be easier than a look at the whole board.
    const pair = this.byRefutation(offer.finding.technique.cost);
    return pair ?? (knowledge.engine.moment > moment ? undefined : offer);
  }

  private byRefutation(below = Infinity): Offer | undefined {
    const { knowledge, refuter } = this;
    const { engine } = knowledge;
    const { moment } = engine;
    this.wrong = this.wrong.filter((literal) => isOpen(engine, literal));
    const failures = refuter.failures(this.wrong).sort((one, other) => one.units.length - other.units.length);
    const makesMark = ({ literal }: Failure): boolean => knowledge.marksFrom([not(literal)]).marks.length > 0;
    const marking = new Set(failures.filter(makesMark));
    const others = failures.filter((failure) => !marking.has(failure));
    for (const most of [1, 2] as const) {
      const atOnce = (some: Iterable<Failure>): Finding[] =>
        [...some]
          .flatMap((failure) => refuter.atOnce(failure, most) ?? [])
          .filter(({ technique }) => technique.cost < below);
      const offer = this.best(atOnce(marking)) ?? this.adopt(atOnce(others));
      if (offer || engine.moment > moment) return offer;
    }
    if (below < Infinity) return undefined;

    const lengthOf = (failure: Failure): number =>
      failure.units.length + (marking.has(failure) ? 0 : LINKS_FOR_NO_MARK);
    const shortest = failures
      .toSorted((one, other) => lengthOf(one) - lengthOf(other))
      .slice(0, MOST_SHORTENED)
      .flatMap((failure) => {
        const finding = refuter.shortened(failure);
        return finding
          ? {
              finding,
              length: finding.units.length + (marking.has(failure) ? 0 : LINKS_FOR_NO_MARK),
              makesMark: marking.has(failure),
            }
          : [];
      });
    const least = shortest.reduce((length, each) => Math.min(length, each.length), Infinity);
    const chosen = shortest.filter(({ length }) => length === least);
    const offer = this.best(chosen.flatMap(({ finding, makesMark }) => (makesMark ? finding : [])));
    if (offer) return offer;
    if (chosen.length > 0) return this.adopt(chosen.map(({ finding }) => finding));
    const deep = refuter.deep(this.wrong.filter((literal) => knowledge.stage.isMark(not(literal))));
    return deep && { finding: deep, choices: 1 };
  }
}
