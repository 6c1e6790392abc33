import { type Causes, FALSE, type Literal, type Propagator, type Search } from "@gp/engine";
import { GUARD_TAG } from "../statement.js";
import { agreement, columnsToBlame, lowestColumn } from "./patterns-left.js";

export const MOST_COLUMNS_LOOKED_UP = 8;

// A verdict has a bit for each column that is forced, above those a bit for each that is forced true, and then a flag.
const FORCED = 0xff;
const FITS = 0x10000;
const NO_FIT = 0x20000;

/**
 * What follows from some patterns in each state of a row, worked out when it is first asked for. A state has a digit in
 * base 3 for each column, the first being the highest: 0 for false, 1 for open and 2 for true.
 */
export class Verdicts {
  readonly states: number;
  private readonly verdicts: Int32Array;
  private readonly causes: Uint8Array;

  constructor(
    readonly width: number,
    private readonly patterns: readonly number[],
  ) {
    this.states = 3 ** width;
    this.verdicts = new Int32Array(this.states);
    this.causes = new Uint8Array(this.states * (width + 1));
  }

  in(state: number): number {
    return this.verdicts[state] || this.judge(state);
  }

  /** The columns that force the one at `column`; or, if that is the width, that leave no pattern. */
  causesOf(column: number, state: number): number {
    return this.causes[column * this.states + state] || this.blame(column, state);
  }

  private columnsWith(digit: number, state: number): number {
    let columns = 0;
    for (let column = this.width - 1, rest = state; column >= 0; column--, rest = Math.floor(rest / 3))
      if (rest % 3 === digit) columns |= 1 << column;
    return columns;
  }

  private judge(state: number): number {
    const bits = this.columnsWith(2, state);
    const left = agreement(this.patterns, bits | this.columnsWith(0, state), bits);
    const forced = (left?.agreed ?? 0) & this.columnsWith(1, state);
    this.verdicts[state] = left ? FITS | forced | ((left.inAll & forced) << MOST_COLUMNS_LOOKED_UP) : NO_FIT;
    return this.verdicts[state];
  }

  private blame(column: number, state: number): number {
    const bits = this.columnsWith(2, state);
    const known = bits | this.columnsWith(0, state);
    const supposed = column < this.width ? 1 << column : 0;
    const opposite = supposed & ~(this.verdicts[state] >> MOST_COLUMNS_LOOKED_UP);
    const causes = known & columnsToBlame(this.patterns, known | supposed, bits | opposite, known);
    this.causes[column * this.states + state] = causes;
    return causes;
  }
}

const digitOf = (search: Search, literal: Literal): number => 1 + +search.isTrue(literal) - +search.isFalse(literal);

/**
 * Each row of the literals spells one of the patterns. It has no guard, so it is for rules that are sure to hold.
 * One look in a table takes the place of many clauses, each of which is a branch that the processor cannot foresee.
 */
export class Lookups implements Propagator {
  constructor(
    private readonly search: Search,
    private readonly literals: readonly Literal[],
    private readonly verdicts: Verdicts,
  ) {
    const { width } = verdicts;
    for (let start = 0; start < literals.length; start += width) {
      for (let place = start; place < start + width; place++)
        if (digitOf(search, literals[place]) === 1) search.watchBoth(literals[place], start);
      this.notice(start);
    }
  }

  /** The tag is where the row starts. A hint holds the state, and above it the row's start and the column. */
  notice(start: number): void {
    if (start === GUARD_TAG) return;
    const { search, literals, verdicts } = this;
    const { width } = verdicts;
    let state = 0;
    for (let place = start; place < start + width; place++) state = 3 * state + digitOf(search, literals[place]);
    const verdict = verdicts.in(state);
    if (verdict === FITS) return;
    if (verdict === NO_FIT) search.implyLazily(FALSE, ~(start * verdicts.states + state));
    for (let forced = verdict & FORCED; forced !== 0; forced &= forced - 1) {
      const column = lowestColumn(forced);
      const negation = (~verdict >> (MOST_COLUMNS_LOOKED_UP + column)) & 1;
      search.implyLazily(literals[start + column] ^ negation, (start + column) * verdicts.states + state);
    }
  }

  explain(_: Literal, hint: number, causes: Causes): void {
    const { search, literals, verdicts } = this;
    const { width } = verdicts;
    const packed = hint < 0 ? ~hint : hint;
    const place = Math.floor(packed / verdicts.states);
    const start = place - (place % width);
    const blamed = verdicts.causesOf(hint < 0 ? width : place - start, packed - place * verdicts.states);
    for (let rest = blamed; rest !== 0; rest &= rest - 1) {
      const literal = literals[start + lowestColumn(rest)];
      causes.push(literal ^ +search.isFalse(literal));
    }
  }
}
