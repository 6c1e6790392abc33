import { type Literal, not } from "@gp/engine";
import { type Board, type Cell, cellName, DIRECTIONS, type Grid } from "@gp/grid";
import { inWords } from "../choices/site.js";
import { counted, type Instance, type Position, TECHNIQUES, type View } from "../instance.js";

interface Sight {
  readonly board: Board;
  readonly clear: Grid<Literal>;
  readonly cell: Cell;
  readonly count: number;
  readonly rays: readonly (readonly Cell[])[];
}

const placeOfSight = ({ board, cell, count }: Sight) => ({
  name: `the ${count} at ${cellName(board, cell)}`,
  cells: [cell],
});

/** In each direction, the cells before the first that `stops` the view. */
const upTo = ({ rays }: Sight, stops: (cell: Cell) => boolean): Cell[][] =>
  rays.map((ray) => ray.slice(0, [...ray.map(stops), true].indexOf(true)));

const countOf = (rays: readonly Cell[][]): number => 1 + new Set(rays.flat()).size;

export function enoughWords(sight: Sight): Instance {
  const { clear, count } = sight;
  const place = placeOfSight(sight);
  const roomIn = ({ knows }: Position): Cell[][] => upTo(sight, (other) => knows(not(clear[other])));
  return {
    ...place,
    propagatesFully: true,
    explain(view) {
      const room = roomIn(view);
      const open = DIRECTIONS.filter((_, index) => room[index].length > 0);
      if (open.length === 1) return `${place.name} can only look ${open[0]}, so ${view.claim}`;
      if (countOf(room) === count) return `${place.name} has just ${counted(count, "cell")} in reach, so ${view.claim}`;
      const needs = DIRECTIONS.flatMap((direction, index) => {
        const elsewhere = countOf(room.with(index, []));
        const isMeant = room[index].some((other) => view.concludes(clear[other]));
        return isMeant ? `at most ${elsewhere} without looking ${direction}` : [];
      });
      return `counting itself, ${place.name} can see ${inWords(needs)}, so ${view.claim}`;
    },
    broken: (view) => `${place.name} can see only ${counted(countOf(roomIn(view)), "cell")}, counting itself`,
  };
}

export function limitWords(sight: Sight): Instance {
  const { clear, count } = sight;
  const place = placeOfSight(sight);
  const seenWith = ({ knows }: Position, opened?: Cell): number =>
    countOf(upTo(sight, (other) => other !== opened && !knows(clear[other])));
  const closed = ({ concludes }: View): Cell[] => sight.rays.flat().filter((other) => concludes(not(clear[other])));
  return {
    ...place,
    propagatesFully: true,
    technique: (position) => (seenWith(position) === count ? TECHNIQUES.glance : TECHNIQUES.oneRule),
    explain(view) {
      if (count === 1) return `${place.name} sees only itself, so ${view.claim}`;
      if (seenWith(view) === count) return `${place.name} already sees ${counted(count, "cell")}, so ${view.claim}`;
      const views = closed(view).map((other) => `${seenWith(view, other)} through ${view.name([other])}`);
      return `${place.name} would see at least ${inWords(views)}, so ${view.claim}`;
    },
    broken: (view) => `${place.name} sees at least ${counted(seenWith(view), "cell")}`,
  };
}
