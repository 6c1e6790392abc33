import { type Literal, not, type Propagator, type Search } from "@gp/engine";

/**
 * Keeps some lengths from adding up to more than `most`. A length is a list of literals of which each implies those
 * before it, and it counts those that are true. One literal of each is therefore reason enough.
 */
export class Lengths implements Propagator {
  private readonly reached: number[];

  constructor(
    private readonly search: Search,
    private readonly guard: Literal,
    private readonly lengths: readonly (readonly Literal[])[],
    private readonly most: number,
  ) {
    this.reached = lengths.map(() => 0);
    for (const steps of lengths) for (const literal of steps) search.watch(literal);
  }

  propagate(): void {
    const { search, lengths, reached } = this;
    if (!search.isTrue(this.guard)) return;
    let slack = this.most;
    for (let index = 0; index < lengths.length; index++) {
      const steps = lengths[index];
      let length = 0;
      while (length < steps.length && search.isTrue(steps[length])) length++;
      reached[index] = length;
      slack -= length;
    }
    if (slack < 0) search.fail(this.causes());
    for (let index = 0; index < lengths.length && !search.failed; index++) {
      const tooFar = lengths[index][reached[index] + slack];
      if (tooFar !== undefined && !search.isFalse(tooFar)) search.imply(not(tooFar), this.causes(index));
    }
  }

  private causes(except?: number): Literal[] {
    const causes = [this.guard];
    this.reached.forEach((length, index) => {
      if (length > 0 && index !== except) causes.push(this.lengths[index][length - 1]);
    });
    return causes;
  }
}
