import { type Literal, not, type Propagator, type Search } from "@gp/engine";
import type { Cell, Grid } from "@gp/grid";
import { counted, type Instance, type Place, type Position, TECHNIQUES, type View } from "../instance.js";
import type { Model } from "../model.js";
import type { Shading } from "./shading.js";

/** A set of them fits in the bits of a number, and trying every set is quick. */
const MOST_FREE = 25;
const MOST_WAYS = 24;
const MOST_WAYS_AT_A_GLANCE = 6;
const MOST_WAYS_LISTED = 4;

/** A place that holds `count` marks, with none `near` another. */
export interface Packing {
  readonly place: Place;
  readonly marked: Shading;
  readonly count: number;
  readonly near: Grid<readonly Cell[]>;
}

export function packApart(model: Model, packing: Packing): void {
  const { place, marked, count, near } = packing;
  if (count === 0) return;
  const area = [...new Set([...place.cells, ...place.cells.flatMap((cell) => near[cell])])];
  const indexes = new Map(area.map((cell, index) => [cell, index]));
  const site = {
    ...packing,
    area,
    literals: area.map((cell) => marked[cell]),
    around: place.cells.map((cell) => near[cell].map((other) => indexes.get(other) ?? 0)),
  };
  model.instance(
    () => packingWords(site, model.nounOf(marked)),
    () => model.propagator((search, guard) => commonGround(search, guard, site)),
  );
}

interface Site extends Packing {
  /** The cells of the place, and then those near it. */
  readonly area: readonly Cell[];
  readonly literals: readonly Literal[];
  /** For each cell of the place, where those near it are in the `area`. */
  readonly around: readonly (readonly number[])[];
}

interface Survey {
  readonly missing: number;
  /** The open cells of the place that are near no mark, by where they are in the `area`. Bit `i` of a set is the one at `i`. */
  readonly free: readonly number[];
  /** For each cell of the `area`, the set of free cells that are near it. */
  readonly touchers: readonly number[];
  /** The sets that would make up the count, unless there are too many. */
  readonly ways: readonly number[] | undefined;
}

function sizeOf(set: number): number {
  let size = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) size++;
  return size;
}

function survey({ literals, around, count }: Site, { knows }: Position): Survey {
  const free: number[] = [];
  let missing = count;
  around.forEach((others, index) => {
    if (knows(literals[index])) missing--;
    else if (!knows(not(literals[index])) && !others.some((other) => knows(literals[other]))) free.push(index);
  });
  const touchers = new Array<number>(literals.length).fill(0);
  if (missing <= 0) return { missing, free, touchers, ways: missing === 0 ? [0] : [] };
  if (free.length > MOST_FREE) return { missing, free, touchers, ways: undefined };
  free.forEach((index, bit) => {
    for (const other of around[index]) touchers[other] |= 1 << bit;
  });
  const ways: number[] = [];
  const extend = (way: number, open: number, left: number): boolean => {
    if (left === 0) return ways.push(way) <= MOST_WAYS;
    for (let rest = open, spare = sizeOf(open) - left; spare >= 0; spare--) {
      const lowest = rest & -rest;
      rest ^= lowest;
      if (!extend(way | lowest, rest & ~touchers[free[31 - Math.clz32(lowest)]], left - 1)) return false;
    }
    return true;
  };
  return { missing, free, touchers, ways: extend(0, (1 << free.length) - 1, missing) ? ways : undefined };
}

const meetsAll = (ways: readonly number[], set: number): boolean => set !== 0 && ways.every((way) => way & set);

/** Knowing more never has it show less, which the playing out of a chain relies on. */
function commonGround(search: Search, guard: Literal, site: Site): Propagator {
  const { literals, around } = site;
  const position = { knows: (literal: Literal): boolean => search.isTrue(literal) };
  literals.forEach(
    (literal, index) => void (index < around.length ? search.watchBoth(literal) : search.watch(literal)),
  );
  function causes(): Literal[] {
    const known = [guard];
    literals.forEach((literal, index) => {
      if (search.isTrue(literal)) known.push(literal);
      else if (index < around.length && search.isFalse(literal)) known.push(not(literal));
    });
    return known;
  }
  return {
    isSlow: true,
    propagate() {
      if (!search.isTrue(guard)) return;
      const { free, touchers, ways } = survey(site, position);
      if (!ways) return;
      if (ways.length === 0) return search.fail(causes());
      const clear = (index: number): void => {
        if (!search.isFalse(literals[index])) search.imply(not(literals[index]), causes());
      };
      let [inSome, inAll] = [0, -1];
      for (const way of ways) {
        inSome |= way;
        inAll &= way;
      }
      for (let index = 0, bit = 0; index < around.length; index++) {
        const own = free[bit] === index ? 1 << bit++ : 0;
        if (inAll & own) search.imply(literals[index], causes());
        else if (!search.isTrue(literals[index]) && !(inSome & own)) clear(index);
        if (search.isTrue(literals[index])) around[index].forEach(clear);
      }
      for (let index = 0; index < literals.length; index++)
        if (touchers[index] & ways[0] && meetsAll(ways, touchers[index])) clear(index);
    },
  };
}

function packingWords(site: Site, noun: string): Instance {
  const { place, marked, count, near, area } = site;
  const moreOf = (missing: number): string => counted(missing, missing < count ? `more ${noun}` : noun);
  /** The marks that keep cells of the place clear, where the grid does not show that yet. */
  const crowding = ({ knows, uses }: View): Cell[] =>
    area.filter(
      (cell) =>
        uses(marked[cell]) && near[cell].some((other) => place.cells.includes(other) && !knows(not(marked[other]))),
    );
  const clearOf = (view: View): string => (crowding(view).length > 0 ? ` clear of ${view.name(crowding(view))}` : "");
  return {
    ...place,
    technique(position) {
      const { length } = survey(site, position).ways ?? [];
      return length > MOST_WAYS_AT_A_GLANCE
        ? { name: "many ways to fit", cost: TECHNIQUES.manyCases.cost }
        : { name: "ways to fit", cost: TECHNIQUES.cases.cost };
    },
    explain(view) {
      const { claim, knows, concludes, name } = view;
      const { missing, free, touchers, ways = [] } = survey(site, view);
      const cleared = area.filter((cell) => concludes(not(marked[cell])));
      const marksNear = (cell: Cell): Cell[] => near[cell].filter((other) => knows(marked[other]));
      if (!site.literals.some(concludes) && cleared.every((cell) => marksNear(cell).length > 0))
        return `no ${noun} can be next to ${name([...new Set(cleared.map((cell) => marksNear(cell)[0]))], "or")}, so ${claim}`;
      if (missing < 1) return `${place.name} already has its ${count === 1 ? noun : counted(count, noun)}, so ${claim}`;
      const cellsIn = (set: number): Cell[] => free.flatMap((index, bit) => (set & (1 << bit) ? area[index] : []));
      const needs = `${place.name} needs ${moreOf(missing)}${clearOf(view)}`;
      if (ways.length === 0) return `${needs}, which may not touch, so ${claim}`;
      const touched = area.filter((cell, index) => cleared.includes(cell) && meetsAll(ways, touchers[index]));
      if (ways.length === 1) {
        const rest = touched.length > 0 ? `. No other can be next to ${missing > 1 ? "them" : "it"}` : "";
        return `${needs}, and ${missing > 1 ? "without touching they fit" : "it fits"} only at ${name(cellsIn(ways[0]))}${rest}, so ${claim}`;
      }
      const listing =
        missing === 1
          ? `, at ${name(cellsIn(-1), "or")}`
          : ways.length > MOST_WAYS_LISTED
            ? ` among ${name(cellsIn(-1))}, where they fit without touching in ${ways.length} ways`
            : `, not touching: ${ways.map((way) => name(cellsIn(way))).join("; or ")}`;
      const reason = touched.length > 0 ? ` a ${noun} is next to ${name(touched)}, so` : ",";
      return `${needs}${listing}. ${ways.length === 2 ? "Either way" : "In every case"}${reason} ${claim}`;
    },
    broken(view) {
      const { missing } = survey(site, view);
      const isUsed = (cell: Cell): boolean => view.uses(marked[cell]);
      const one = place.cells.find((cell) => isUsed(cell) && near[cell].some(isUsed));
      if (one !== undefined)
        return `the ${noun}s at ${view.name([one, ...near[one].filter(isUsed).slice(0, 1)])} touch`;
      if (missing < 0) return `${place.name} has ${counted(count - missing, noun)}, and may have only ${count}`;
      return `${place.name} has no room for ${moreOf(missing)}${clearOf(view)}${missing > 1 ? " without touching" : ""}`;
    },
  };
}
