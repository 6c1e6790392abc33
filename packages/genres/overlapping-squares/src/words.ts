import { listed } from "@gp/genre";
import { type Cell, cellName } from "@gp/grid";
import { counted, type Instance, not, type Pieces, type Position, TECHNIQUES, type View } from "@gp/solver";
import type { Batch } from "./batches.js";
import { boundsOf, type Share, waysToMake } from "./shares.js";

const MOST_WAYS_LISTED = 4;

export const ownCornerWords = (_: unknown, cell: Cell): Instance => ({
  name: "the rule that squares share no corner",
  cells: [cell],
  technique: TECHNIQUES.evident,
  broken: ({ name }) => `two squares have their top-left corner in ${name([cell])}`,
});

export const allDrawnWords = (): Instance => ({
  name: "the list of squares",
  technique: TECHNIQUES.glance,
  propagatesFully: true,
  explain: () => "every square of the list is drawn, so no other cell is the top left of one",
  broken: () => "there are more squares than the list has",
});

export function apartWords(squares: Pieces, batches: readonly Batch[]): Instance {
  const cited = ({ uses }: View, joint: string): string =>
    batches
      .flatMap(({ places, spotOf }) => places.flatMap(({ used, cells }) => (uses(used) ? spotOf(cells) : [])))
      .join(joint);
  return {
    name: "the outlines that are drawn",
    propagatesFully: true,
    explain: (view) =>
      `no square may share a corner or a stretch of outline with the one at ${cited(view, " or at ")}, so ${squares.claimIn(view)}`,
    broken: (view) => `the squares at ${cited(view, " and at ")} share a corner or a stretch of outline`,
  };
}

export function sumWords(squares: Pieces, shares: readonly Share[], cell: Cell, sum: number): Instance {
  const name = `the ${sum} at ${cellName(squares.board, cell)}`;
  const waysLeft = (position: Position): number[][] =>
    waysToMake(
      sum,
      shares.map((share) => boundsOf(share, position)),
      MOST_WAYS_LISTED + 1,
    );
  function spelt(way: readonly number[]): string {
    const sides = way.flatMap((count, index) => Array(count).fill(shares[index].side));
    return sides.length === 1 ? `a single ${sides[0]}` : sides.join(" + ");
  }
  const drawn = ({ knows }: Position): number[] => shares.map(({ inside }) => inside.filter(knows).length);
  const found = (position: Position): number =>
    drawn(position).reduce((total, count, index) => total + count * shares[index].side, 0);
  const sides = (test: (share: Share, index: number) => boolean, joint: "and" | "or"): string =>
    listed(
      shares.filter(test).map(({ side }) => `${side}×${side}`),
      joint,
    );

  /** What narrows the ways beyond the list of squares and those that are drawn round it. */
  function limits(view: View): string {
    const bounds = shares.map((share) => boundsOf(share, view));
    const around = drawn(view);
    const sure = sides((_, index) => bounds[index].least > around[index], "and");
    const spent = sides(
      ({ side, count }, index) =>
        side <= sum - found(view) && around[index] < count && bounds[index].most === around[index],
      "or",
    );
    return listed(
      [
        found(view) > 0 ? `has ${spelt(around)} so far` : "",
        sure && `must lie in a ${sure} square (there are too few places for those elsewhere)`,
        spent && `has no ${found(view) > 0 ? "further " : ""}${spent} square left to hold it`,
      ].filter((clause) => clause !== ""),
    );
  }

  return {
    name,
    cells: [cell],
    propagatesFully: true,
    technique(position) {
      const { length } = waysLeft(position);
      return length <= 1 ? TECHNIQUES.oneRule : length <= MOST_WAYS_LISTED ? TECHNIQUES.cases : TECHNIQUES.manyCases;
    },
    explain(view) {
      const { concludes } = view;
      const claim = squares.claimIn(view);
      if (found(view) === sum)
        return `${name} ${sum > 0 ? "is complete, and lies in no other" : "lies in no"} square, so ${claim}`;
      const ways = waysLeft(view);
      const given = limits(view);
      const start =
        ways.length > MOST_WAYS_LISTED
          ? `${given && `${name} ${given}. `}${given ? "However it" : `however ${name}`} is made up, it`
          : `${name} ${given && `${given}, so it `}can only be ${listed(ways.map(spelt), "or")}. It`;
      const forced = sides(({ inside }) => inside.some(concludes), "and");
      const barred = sides(({ inside }) => inside.some((used) => concludes(not(used))), "or");
      const claimed = sides(
        ({ inside, outside }) => !inside.some(concludes) && outside.some((used) => concludes(not(used))),
        "and",
      );
      const reasons = [
        forced && `has no place to spare for a ${forced} square`,
        claimed && `takes every ${claimed} square that is not yet drawn`,
        barred && `lies in no ${found(view) > 0 ? "further " : ""}${barred} square`,
      ].filter((clause) => clause !== "");
      return `${start} ${reasons.join(", and ") || "needs the squares round it"}, so ${claim}`;
    },
    broken(view) {
      const placesLeft = ({ inside, outside }: Share): number =>
        [...inside, ...outside].filter((used) => !view.knows(not(used))).length;
      const short = shares.find((share) => placesLeft(share) < share.count);
      if (short)
        return `the list has ${counted(short.count, "square")} of side ${short.side}, with ${counted(placesLeft(short), "place")} left`;
      if (found(view) > sum) return `${name} lies in squares whose sides add up to ${found(view)}`;
      const given = limits(view);
      return `${name} ${given ? `${given}, so no sides can add up to it` : "cannot be made up of the squares that can hold it"}`;
    },
  };
}
