import { type Literal, not } from "@gp/engine";
import { Choice } from "../choices/choice.js";
import { counted, type Instance, type Place, type Position, TECHNIQUES } from "../instance.js";
import type { Model } from "../model.js";
import { requireTotal } from "../numbers/total.js";

/** Cells whose weights, where their literals are true, add up to a total. `noun` is the unit of weight. */
export interface Weighing extends Place {
  readonly literals: readonly Literal[];
  readonly weights: readonly number[];
  readonly total: number;
  readonly noun: string;
}

const MOST_WAYS_LISTED = 4;

/** Two thoughts: which cells weigh too much, and in what ways the total can be made up. */
export function teachWeight(model: Model, weighing: Weighing): void {
  const { literals, weights, total } = weighing;
  model.instance(
    () => excessWords(weighing),
    () => model.sum(literals, weights, { max: total }),
  );
  const terms = literals.flatMap((each, index) =>
    weights[index] ? new Choice([0, weights[index]], [not(each), each]) : [],
  );
  model.instance(
    () => makeUpWords(weighing),
    () => requireTotal(model, terms, total),
  );
}

const sumOf = (numbers: readonly number[]): number => numbers.reduce((sum, each) => sum + each, 0);

/** What has been found, what is still needed, and the weights that are open, the heaviest first. */
function standing({ literals, weights, total, noun }: Weighing, { knows }: Position) {
  const found = sumOf(weights.filter((_, index) => knows(literals[index])));
  const open = weights
    .filter((weight, index) => weight > 0 && !knows(literals[index]) && !knows(not(literals[index])))
    .sort((one, other) => other - one);
  return { found, open, left: total - found, needed: counted(total - found, found > 0 ? `more ${noun}` : noun) };
}

/** The ways to make a sum of some of the weights, up to one more than are listed. */
function waysToMake(sum: number, weights: readonly number[]): number[][] {
  const ways: number[][] = [];
  const hopeless = new Set<string>();
  const extend = (way: number[], start: number, left: number): void => {
    const { length } = ways;
    if (left === 0) ways.push(way);
    if (left <= 0 || hopeless.has(`${start} ${left}`)) return;
    for (let index = start; index < weights.length && ways.length <= MOST_WAYS_LISTED; index++) {
      if (index === start || weights[index] !== weights[index - 1])
        extend([...way, weights[index]], index + 1, left - weights[index]);
    }
    if (ways.length === length) hopeless.add(`${start} ${left}`);
  };
  extend([], 0, sum);
  return ways;
}

function brokenTotal(weighing: Weighing, position: Position): string {
  const { name, total, noun } = weighing;
  const { found, open, left, needed } = standing(weighing, position);
  if (left < 0) return `${name} has ${counted(found, noun)}, and may have ${total === 0 ? "none" : `only ${total}`}`;
  return sumOf(open) < left
    ? `${name} needs ${needed}, and its open cells have ${open.length === 0 ? "none" : `only ${sumOf(open)}`}`
    : `${name} needs ${needed}, which cannot be made of ${open.join(", ")}`;
}

/** The words for cells that weigh too much. */
const excessWords = (weighing: Weighing): Instance => ({
  ...weighing,
  technique: TECHNIQUES.glance,
  explain(view) {
    const { name, total, noun } = weighing;
    const { left, needed } = standing(weighing, view);
    if (left > 0) return `${name} takes only ${needed}, and no cell with more than that can be used, so ${view.claim}`;
    return `${name} ${total === 0 ? `takes no ${noun}s` : `already has its ${counted(total, noun)}`}, so ${view.claim}`;
  },
  broken: (view) => brokenTotal(weighing, view),
});

/** The words for the ways in which the total can be made up. */
const makeUpWords = (weighing: Weighing): Instance => ({
  ...weighing,
  technique(position) {
    const { left, open } = standing(weighing, position);
    const { length } = waysToMake(left, open);
    return length <= 1 ? TECHNIQUES.oneRule : length <= MOST_WAYS_LISTED ? TECHNIQUES.cases : TECHNIQUES.manyCases;
  },
  explain(view) {
    const { left, open, needed } = standing(weighing, view);
    if (left === 0) return excessWords(weighing).explain?.(view);
    const ways = waysToMake(left, open).map((way) => (way.length > 1 ? way.join(" + ") : `a single ${way}`));
    return ways.length > MOST_WAYS_LISTED
      ? `${weighing.name} needs ${needed}, out of ${open.join(", ")}. However that is made up, ${view.claim}`
      : `${weighing.name} needs ${needed}, which its open cells give only as ${ways.join(" or ")}, so ${view.claim}`;
  },
  broken: (view) => brokenTotal(weighing, view),
});

/** The words for the `lines` with no total. `whole` says what the grid holds: `the fleet has 20 ship pieces`. */
export function remainderWords(weighing: Weighing, lines: string, stated: number, whole: string): Instance {
  const { cells, total } = weighing;
  const sum = `the ${cells.length > 0 ? "numbered " : ""}${lines} add up to ${stated}`;
  const start = `${whole} and ${sum}, which leaves ${total} for the other ${lines}`;
  const progress = (position: Position): string => {
    const { found, open } = standing(weighing, position);
    return found >= total ? `they have ${found}` : `they have room for only ${found + sumOf(open)}`;
  };
  return {
    name: `the total of the ${lines}`,
    cells,
    technique: TECHNIQUES.wholeBoard,
    explain(view) {
      const { found, open } = standing(weighing, view);
      return `${start}. They have ${found}, with ${sumOf(open)} more still open, so ${view.claim}`;
    },
    broken: (view) => (cells.length === 0 || total < 0 ? `${sum}, but ${whole}` : `${start}, but ${progress(view)}`),
  };
}
