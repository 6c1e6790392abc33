import { FALSE, type Literal, literalsOf, type Model, not, type Picture } from "@gp/solver";

/** The most marks that a supposition may lead to before it fails, in each grade that needs no search. */
export const LONGEST = { easy: 4, medium: 12, hard: Infinity };

/** A supposition that fails without a further one. */
export interface Refutation {
  readonly literal: Literal;
  /** The marks that were made, or ruled out, before it failed. */
  readonly length: number;
  /** The assumptions in force that it runs into. */
  readonly against: readonly Literal[];
}

/** Tries out "what if" in a model. Make it straight after the model is built, before anything is assumed. */
export class Supposer {
  /** How many suppositions it has tried. */
  tried = 0;
  private marksMade = 0;
  private readonly marks: readonly Literal[];
  /** What a solver thinks of but does not draw: where a ship lies, how long an arm is. */
  private readonly notions: Literal[] = [];

  constructor(
    private readonly model: Model,
    picture: Picture,
  ) {
    const marks = new Set(literalsOf(picture).flatMap((literal) => [literal, not(literal)]));
    this.marks = [...marks];
    const end = model.boolean();
    for (let literal = FALSE + 1; literal < end; literal++) if (!marks.has(literal)) this.notions.push(literal);
    model.propagator((search) => {
      for (const literal of marks) search.watch(literal);
      return { notice: () => this.marksMade++ };
    });
  }

  isOpen(literal: Literal): boolean {
    return !this.model.knows(literal) && !this.model.rulesOut(literal);
  }

  /** Those that fail now within the length `allowed`, or else within that of the lowest grade at which any does. */
  refutations(allowed: number): Refutation[] {
    const ofMarks = this.refutedAmong(this.marks);
    const found = ofMarks.some(({ length }) => length <= allowed)
      ? ofMarks
      : ofMarks.concat(this.refutedAmong(this.notions));
    const shortest = found.reduce((least, { length }) => Math.min(least, length), Infinity);
    const limit = Math.max(allowed, Math.min(...Object.values(LONGEST).filter((most) => shortest <= most)));
    return found.filter(({ length }) => length <= limit);
  }

  private refutedAmong(literals: readonly Literal[]): Refutation[] {
    const { engine } = this.model;
    const found: Refutation[] = [];
    for (const literal of literals) {
      if (!this.isOpen(literal)) continue;
      this.tried++;
      this.marksMade = 0;
      if (engine.assume(literal)) engine.retract();
      else found.push({ literal, length: this.marksMade, against: engine.core.filter((each) => each !== literal) });
    }
    return found;
  }
}
