import { type Cell, cellsWhere, type Grid, type Random, times } from "@gp/grid";
import { findUses, setsOf } from "./set-bits.js";

/** How often a digit is taken by chance alone, so that a draft does not swing between two. */
const CHANCE = 0.5;
/** A change may lose so many bits, and now and then any number, to get out of a dead end. */
const LEEWAY = 2;
const CHANCE_OF_A_JOLT = 0.015;
/** A solver who lists more sets than this wants sums from the middle too. */
const FEW_SETS = 4;
const CHANGES_PER_CELL = 40;

/**
 * For a generator: gives each of the `cells` in turn one of the `digits`, which count up, that its `groups` lack. It leans
 * to those that bring their sums near the least or the most, as few sets make those. Gives nothing if a cell has none left.
 */
export function withTellingDigits(
  before: Grid<number | ".">,
  groups: readonly { readonly cells: readonly Cell[] }[],
  cells: readonly Cell[],
  digits: readonly number[],
  random: Random,
  chance = CHANCE,
): Grid<number | "."> | undefined {
  const after = [...before];
  function slackOf(group: readonly Cell[]): number {
    const held = group.map((cell) => after[cell]).filter((digit) => digit !== ".");
    const gapTo = (end: readonly number[]): number =>
      Math.abs(held.reduce((gap, digit, index) => gap + digit - end[index], 0));
    return Math.min(gapTo(digits), gapTo(digits.toReversed()));
  }
  for (const cell of cells) {
    const own = groups.map((group) => group.cells).filter((group) => group.includes(cell));
    const free = random.shuffled(digits.filter((digit) => own.flat().every((other) => after[other] !== digit)));
    if (free.length === 0) return undefined;
    const slacks = free.map((digit) => {
      after[cell] = digit;
      return own.reduce((sum, group) => sum + Math.sqrt(slackOf(group)), 0);
    });
    after[cell] = free[random.chance(chance) ? 0 : slacks.indexOf(Math.min(...slacks))];
  }
  return after;
}

/**
 * For a generator: changes digits until the sums of the `groups` give them all away, to a solver who lists at most
 * `mostSets` sets for a sum. Gives nothing if that takes too long.
 */
export function withEvidentDigits(
  before: Grid<number | ".">,
  groups: readonly { readonly cells: readonly Cell[] }[],
  digits: readonly number[],
  mostSets: number,
  { random, checkTime }: { readonly random: Random; checkTime(): void },
): Grid<number | "."> | undefined {
  const groupsAt = before.map((): number[] => []);
  groups.forEach(({ cells }, group) => {
    for (const cell of cells) groupsAt[cell].push(group);
  });
  const bitsIn = times(2 ** digits.length, (values) => Math.log2(values.toString(2).replaceAll("0", "").length));
  const knownSets: number[][][] = [];
  function setsFor(count: number, total: number): number[] {
    knownSets[count] ??= [];
    knownSets[count][total] ??= setsOf(digits, count, total);
    return knownSets[count][total];
  }
  /** The cells that the sums leave open, and how many bits it would take to settle them. */
  function doubtsIn(filled: Grid<number | ".">): { cells: Cell[]; bits: number } {
    const left = filled.map((digit): number => (digit === "." ? 1 : 2 ** digits.length - 1));
    const sets = groups.map(({ cells }) =>
      setsFor(
        cells.length,
        cells.reduce((sum, cell) => sum + +filled[cell], 0),
      ),
    );
    const useful: number[] = [];
    const waiting = new Set(groups.keys());
    for (const group of waiting) {
      waiting.delete(group);
      const { cells } = groups[group];
      if (
        findUses(
          cells.map((cell) => left[cell]),
          sets[group],
          useful,
        ) > mostSets
      )
        continue;
      cells.forEach((cell, term) => {
        if (useful[term] !== left[cell]) for (const other of groupsAt[cell]) waiting.add(other);
        left[cell] = useful[term];
      });
    }
    const cells = cellsWhere(left, (values) => bitsIn[values] > 0);
    return { cells, bits: cells.reduce((sum, cell) => sum + bitsIn[left[cell]], 0) };
  }
  let [best, doubts] = [before, doubtsIn(before)];
  for (let change = CHANGES_PER_CELL * doubts.cells.length; change > 0 && doubts.cells.length > 0; change--) {
    if (change % CHANGES_PER_CELL === 0) checkTime();
    const cell = random.pick(doubts.cells);
    const near = groupsAt[cell].flatMap((group) => groups[group].cells);
    const changed = random.chance(0.5) ? [cell] : [cell, random.pick(near)];
    const next = withTellingDigits(best, groups, changed, digits, random, mostSets > FEW_SETS ? 1 : CHANCE);
    const after = next && doubtsIn(next);
    if (after && after.bits <= doubts.bits + (random.chance(CHANCE_OF_A_JOLT) ? Infinity : LEEWAY))
      [best, doubts] = [next, after];
  }
  return doubts.cells.length === 0 ? best : undefined;
}
