import { pointOf, type Size } from "@gp/grid";
import { type Instance, type Literal, type Model, not, type Pieces, type Position } from "@gp/solver";
import type { Batch } from "./batches.js";
import type { Square } from "./parse.js";

const IN_THE_WAY = { name: "in the way", cost: 4 };
const MOST_PLACES = 6;

type Spot = Square & { readonly used: Literal; readonly cells: readonly number[] };

/** Along one axis, for two squares: whether they have a side on one grid line, and whether they meet or overlap. */
const shareLine = (start: number, side: number, other: number, otherSide: number): boolean =>
  [start, start + side].some((line) => line === other || line === other + otherSide);
const meet = (start: number, side: number, other: number, otherSide: number): boolean =>
  start <= other + otherSide && other <= start + side;

const clash = (one: Square, other: Square): boolean =>
  (meet(one.column, one.side, other.column, other.side) && shareLine(one.row, one.side, other.row, other.side)) ||
  (meet(one.row, one.side, other.row, other.side) && shareLine(one.column, one.side, other.column, other.side));

/** Where a square has few places left, no other may lie where it would clash with them all. */
export function leaveRoomFor(model: Model, size: Size, squares: Pieces, batches: readonly Batch[], own: Batch): void {
  const spotsOf = ({ side, places }: Batch): Spot[] =>
    places.map(({ used, cells }) => ({ used, cells, side, ...pointOf(size, cells[0]) }));
  const spots = spotsOf(own);
  const rivals = batches.filter((batch) => batch !== own).flatMap(spotsOf);
  const leftIn = ({ knows }: Position): Spot[] => {
    const drawn = spots.filter(({ used }) => knows(used));
    return drawn.length > 0 ? drawn : spots.filter(({ used }) => !knows(not(used)));
  };
  function standing(position: Position): string {
    const left = leftIn(position).map(({ cells }) => own.spotOf(cells));
    const places = left.length === 1 ? "one place" : `${left.length} places`;
    return `${own.proviso?.()}the ${own.noun()} has ${left.length > 0 ? `${places} left (${left.join("; or ")})` : "no place left"}`;
  }
  const words = (): Instance => ({
    name: `the room for the ${own.noun()}`,
    technique: IN_THE_WAY,
    propagatesFully: true,
    explain: (view) =>
      `${standing(view)}. No square may share a corner or a stretch of outline with ${leftIn(view).length > 1 ? "all of them" : "it"}, so ${squares.claimIn(view)}`,
    broken: (view) =>
      `${standing(view)}${leftIn(view).length > 0 ? ", where it would share a corner or a stretch of outline with another" : ""}`,
  });
  model.instance(words, () =>
    model.propagator((search, guard) => {
      for (const { used } of spots) search.watch(not(used));
      for (const { used } of rivals) search.watch(used);
      return {
        propagate() {
          if (!search.isTrue(guard)) return;
          const left = spots.filter(({ used }) => !search.isFalse(used));
          if (left.length === 0) search.implyLazily(not(guard), 0);
          if (left.length > MOST_PLACES) return;
          for (const rival of rivals)
            if (!search.isFalse(rival.used) && left.every((spot) => clash(spot, rival)))
              search.implyLazily(not(rival.used), 0);
        },
        explain(literal, _, causes) {
          if (literal !== not(guard)) causes.push(guard);
          for (const { used } of spots) if (search.heldBefore(not(used), literal)) causes.push(not(used));
        },
      };
    }),
  );
}
