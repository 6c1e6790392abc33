import { FALSE } from "@gp/engine";
import type { Place } from "@gp/grid";
import { requireAccepted, requireAcceptedIfSmall } from "../../choices/automaton.js";
import { Choice } from "../../choices/choice.js";
import { type Automaton, REJECT } from "../../choices/diagram.js";
import type { Model } from "../../model.js";
import { leaningOn } from "../leaning.js";
import { type Sums, totalOf } from "./line.js";

export interface GroupSumsOptions {
  readonly place: Place;
  /** The rule that keeps the numbers in the line different. */
  readonly distinctBy: string;
}

/** Limits on a line's diagram: with a memory of its numbers, and without, times the line's length. */
const MOST_ARCS_TO_REMEMBER = 100_000;
const MOST_ARCS = 5_000_000;

/**
 * Empty cells cut the line into groups that have these sums, as in Japanese Sums. Its cells have the same values: the
 * empty cell, and numbers from 0 up. Where it may, it knows as a person does that 4 in two cells is 1 and 3.
 */
export function requireGroupSums(
  model: Model,
  line: readonly Choice<number | ".">[],
  sums: Sums,
  { place: { name, cells }, distinctBy }: GroupSumsOptions,
): void {
  const numbers = (line[0]?.values ?? []).filter((value) => value !== ".").sort((one, other) => other - one);
  const values = [...numbers, "." as const];
  const inOrder = line[0]?.values.every((value, index) => value === values[index]) ? line[0].values : undefined;
  const entries = line.map((each) => {
    if (each.values === inOrder) return each;
    const sorted = new Choice(
      values,
      values.map((value) => each.is(value)),
    );
    sorted.site = each.site;
    return sorted;
  });
  const groups = (remembers: boolean): Groups => new Groups(numbers, sums, entries.length, remembers);
  const withoutRepeats = (): boolean => {
    if (totalOf(sums) <= totalOf(numbers))
      return canRemember(numbers, sums) && requireAcceptedIfSmall(model, entries, groups(true), MOST_ARCS_TO_REMEMBER);
    model.require(FALSE);
    return true;
  };
  const alone = (): boolean => requireAccepted(model, entries, groups(false), MOST_ARCS / line.length);
  const clued = { name, cells, entries, numbers, sums };
  model.instance(
    () => model.teaching.numbers.groupSumsWords(clued),
    () => leaningOn(model, distinctBy, withoutRepeats, alone),
  );
  model.pattern(() => model.rule(distinctBy, () => model.teaching.numbers.teachGroupSums(model, clued)));
}

// From its lowest bit, a state holds a stage, the numbers used so far, and what the open group still lacks.
// Stage 2g is the gap before group g, and 2g + 1 is inside it.
const STAGE_BITS = 6;
const STAGE_MASK = (1 << STAGE_BITS) - 1;
const STATE_BITS = 30;

/** Whether a state has room to say which numbers are used. */
const canRemember = (numbers: readonly number[], sums: Sums): boolean =>
  numbers.length < STATE_BITS - STAGE_BITS &&
  sums.every((sum) => sum === "?" || sum < 1 << (STATE_BITS - STAGE_BITS - numbers.length));

const MOST_NUMBERS_TABLED = 10;
const bitOf = (sum: number | "?"): number => (sum === "?" || sum >= STATE_BITS ? 0 : 1 << sum);

/** By the set of numbers that are used: a bit for each small sum that the others can make. */
function sumsLeft(numbers: readonly number[]): number[] {
  const all = (1 << numbers.length) - 1;
  const table = new Array<number>(all + 1).fill(1);
  for (let used = all - 1; used >= 0; used--) {
    const free = ~used & (used + 1);
    const number = numbers[31 - Math.clz32(free)];
    const sums = table[used | free];
    table[used] = (number < STATE_BITS ? sums | (sums << number) : sums) & ((1 << STATE_BITS) - 1);
  }
  return table;
}

/**
 * Accepts the lines that have these sums. A cell's options are the `numbers`, largest first, and then the empty cell.
 * If it `remembers`, it also rejects a repeated number.
 */
class Groups implements Automaton {
  readonly start = 0;
  private readonly lackShift: number;
  /** By group: the fewest cells that the later groups take, each with the gap before it. */
  private readonly cellsAfter: number[];
  /** By group: a bit for each small sum of a later one. */
  private readonly sumsAfter: number[];
  private readonly sumsLeft: readonly number[] | undefined;

  constructor(
    private readonly numbers: readonly number[],
    private readonly sums: Sums,
    private readonly length: number,
    private readonly remembers: boolean,
  ) {
    this.cellsAfter = new Array<number>(sums.length).fill(0);
    this.sumsAfter = this.cellsAfter.slice();
    this.lackShift = STAGE_BITS + (remembers ? numbers.length : 0);
    this.sumsLeft = remembers && numbers.length <= MOST_NUMBERS_TABLED ? sumsLeft(numbers) : undefined;
    for (let group = sums.length - 1, cells = 0, later = 0; group >= 0; group--) {
      this.sumsAfter[group] = later;
      later |= bitOf(sums[group]);
      this.cellsAfter[group] = cells;
      cells += 1 + this.fewestCells(sums[group]);
    }
  }

  private fewestCells(sum: number | "?"): number {
    if (sum === "?") return 1;
    let lack = sum;
    const last = this.numbers.findIndex((number) => {
      lack -= number;
      return lack <= 0;
    });
    return last < 0 ? this.length + 1 : last + 1;
  }

  next(state: number, option: number, position: number): number {
    const { numbers, sums, lackShift } = this;
    const stage = state & STAGE_MASK;
    const group = stage >> 1;
    const cellsLeft = this.length - 1 - position;
    if (option === numbers.length) {
      if (state >> lackShift > 0) return REJECT;
      const nextGroup = (stage + 1) >> 1;
      return nextGroup < sums.length && this.cellsAfter[nextGroup] >= cellsLeft ? REJECT : state + (stage & 1);
    }
    const bit = this.remembers ? 1 << (STAGE_BITS + option) : 0;
    if (group === sums.length || state & bit) return REJECT;
    const sum = sums[group];
    // A group of unknown sum lacks 1 until it holds more than a zero.
    const before = stage & 1 ? state >> lackShift : sum === "?" ? 1 : sum;
    const lack = sum === "?" && numbers[option] > 0 ? 0 : before - numbers[option];
    if (lack < 0 || lack > (cellsLeft - this.cellsAfter[group]) * numbers[0] || cellsLeft < this.cellsAfter[group])
      return REJECT;
    const rest = (state & ((1 << lackShift) - 1)) | bit | 1;
    const wanted = this.sumsAfter[group] | (sum === "?" ? 0 : bitOf(lack));
    return this.sumsLeft && wanted & ~this.sumsLeft[rest >> STAGE_BITS] ? REJECT : (lack << lackShift) | rest;
  }
}
