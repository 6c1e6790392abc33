import { type Cell, cellName, type Size } from "@gp/grid";
import { type Instance, type Literal, not, type Position, TECHNIQUES, type View } from "@gp/solver";
import type { Batch } from "./batches.js";

const MOST_WAYS_LISTED = 4;
const MOST_WAYS_TRIED = 2000;

export const ownCornerWords = (_: unknown, cell: Cell): Instance => ({
  name: "the rule that squares share no corner",
  cells: [cell],
  technique: TECHNIQUES.evident,
  broken: ({ name }) => `two squares have their top-left corner in ${name([cell])}`,
});

export function apartWords(batches: readonly Batch[]): Instance {
  const cited = ({ uses }: View): string =>
    batches
      .flatMap(({ places, spotOf }) => places.flatMap(({ used, cells }) => (uses(used) ? spotOf(cells) : [])))
      .join(" and at ");
  return {
    name: "the outlines that are drawn",
    explain: (view) =>
      `no square may share a corner or a stretch of outline with one at ${cited(view)}, so ${view.claim}`,
    broken: (view) => `the squares at ${cited(view)} share a corner or a stretch of outline`,
  };
}

/** `around` has, for each batch, the literals of its squares that would hold the cell. */
export function sumWords(
  size: Size,
  batches: readonly Batch[],
  around: readonly (readonly Literal[])[],
  cell: Cell,
  sum: number,
): Instance {
  const name = `the ${sum} at ${cellName(size, cell)}`;
  const drawn = ({ knows }: Position, index: number): number => around[index].filter(knows).length;
  const room = ({ knows }: Position, index: number): number => around[index].filter((each) => !knows(not(each))).length;

  /** The ways to make the sum, each as the number of squares from each batch. */
  function waysLeft(position: Position): number[][] {
    const bounds = batches.map(({ count }, index) => [drawn(position, index), Math.min(count, room(position, index))]);
    const ways: number[][] = [];
    let tries = 0;
    const extend = (way: number[], left: number): void => {
      if (way.length === batches.length) {
        if (left === 0) ways.push(way);
        return;
      }
      const [least, most] = bounds[way.length];
      const { side } = batches[way.length];
      for (let count = least; count <= most && count * side <= left && tries++ < MOST_WAYS_TRIED; count++)
        extend([...way, count], left - count * side);
    };
    extend([], sum);
    return tries > MOST_WAYS_TRIED ? Array(MOST_WAYS_LISTED + 1).fill([]) : ways;
  }
  function spelt(way: readonly number[]): string {
    const sides = way.flatMap((count, index) => Array(count).fill(batches[index].side));
    return sides.length === 1 ? `a single ${sides[0]}` : sides.join(" + ");
  }
  const sidesDrawn = (position: Position): string => spelt(batches.map((_, index) => drawn(position, index)));
  const found = (position: Position): number =>
    batches.reduce((total, { side }, index) => total + side * drawn(position, index), 0);

  return {
    name,
    cells: [cell],
    technique(position) {
      const { length } = waysLeft(position);
      return length <= 1 ? TECHNIQUES.oneRule : length <= MOST_WAYS_LISTED ? TECHNIQUES.cases : TECHNIQUES.manyCases;
    },
    explain(view) {
      const { claim, concludes } = view;
      if (found(view) === sum)
        return `${name} ${sum > 0 ? "is complete, and lies in no other" : "lies in no"} square, so ${claim}`;
      const ways = waysLeft(view);
      const start =
        ways.length > MOST_WAYS_LISTED
          ? `however ${name} is made up,`
          : `${name} can only be ${ways.map(spelt).join(" or ")}:`;
      const nouns = (test: (literal: Literal) => boolean): string[] =>
        batches.flatMap(({ side }, index) => (around[index].some(test) ? `${side}×${side}` : []));
      const [forced, barred] = [nouns(concludes), nouns((each) => concludes(not(each)))];
      const reason =
        forced.length > 0
          ? `it takes every ${forced.join(" and ")} square that can still hold it`
          : `it lies in no ${found(view) > 0 ? "further " : ""}${barred.join(" or ")} square`;
      return forced.length + barred.length > 0 ? `${start} ${reason}, so ${claim}` : undefined;
    },
    broken: (view) =>
      found(view) > sum
        ? `${name} lies in squares whose sides add up to ${found(view)}`
        : `${name} ${found(view) > 0 ? `has ${sidesDrawn(view)}, and the other ${sum - found(view)} ` : ""}cannot be made up of the squares that can still hold it`,
  };
}
