import { type Causes, type Literal, not, type Propagator, type Search } from "@gp/engine";

/** One value of a term. Adding it to a set of sums is a shift. */
interface Option {
  readonly literal: Literal;
  readonly shift: bigint;
}

const NO_WAY = -1;

/**
 * Rules out each value with which the terms cannot reach their total. A set of partial sums is one `bigint`, with a bit
 * for each sum. Exactly one option of each term is true.
 */
export class PartialSums implements Propagator {
  constructor(
    private readonly search: Search,
    private readonly guard: Literal,
    private readonly terms: readonly (readonly Option[])[],
    private readonly total: bigint,
  ) {
    for (const options of terms) for (const { literal } of options) search.watch(not(literal));
  }

  propagate(): void {
    const { search, terms } = this;
    if (!search.isTrue(this.guard)) return;
    const wanted = this.wantedSums((literal) => !search.isFalse(literal));
    if ((wanted[0] & 1n) === 0n) search.implyLazily(not(this.guard), NO_WAY);
    let sums = 1n;
    for (let position = 0; position < terms.length && !search.failed; position++) {
      let reached = 0n;
      for (const { literal, shift } of terms[position]) {
        if (search.isFalse(literal)) continue;
        const useful = (sums << shift) & wanted[position + 1];
        if (useful === 0n) search.implyLazily(not(literal), position);
        else reached |= useful;
      }
      sums = reached;
    }
  }

  /** By position: the sums of the terms before it from which the rest can reach the total. */
  private wantedSums(isOpen: (literal: Literal, position: number) => boolean): bigint[] {
    const wanted = [1n << this.total];
    for (let position = this.terms.length - 1; position >= 0; position--) {
      const later = wanted[wanted.length - 1];
      let sums = 0n;
      for (const { literal, shift } of this.terms[position]) if (isOpen(literal, position)) sums |= later >> shift;
      wanted.push(sums);
    }
    return wanted.reverse();
  }

  /** Supposes the forced value, and lets in every value that was out unless it would reach the total. */
  explain(literal: Literal, forced: number, causes: Causes): void {
    const { search, terms, total } = this;
    const wanted = this.wantedSums((option, position) =>
      position === forced ? option === not(literal) : !search.heldBefore(not(option), literal),
    );
    let sums = 1n;
    terms.forEach((options, position) => {
      let reached = 0n;
      for (const { literal: option, shift } of options) {
        if (position === forced && option !== not(literal)) continue;
        const next = sums << shift;
        if ((next & wanted[position + 1]) === 0n) reached |= next;
        else causes.push(not(option));
      }
      sums = BigInt.asUintN(Number(total) + 1, reached);
    });
    if (forced !== NO_WAY) causes.push(this.guard);
  }
}
