import type { Cell, Grid, Random } from "@gp/grid";

/** How often a digit is taken by chance alone, so that a draft does not swing between two. */
const CHANCE = 0.2;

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
    after[cell] = free[random.chance(CHANCE) ? 0 : slacks.indexOf(Math.min(...slacks))];
  }
  return after;
}
