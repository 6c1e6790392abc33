import { type Causes, FALSE, type Literal, not, type Propagator, type Search } from "@gp/engine";
import type { Cell, Grid } from "@gp/grid";
import { lowestColumn } from "./patterns-left.js";
import type { Shading } from "./shading.js";

/** A set of cells is the bits of a number. */
const MOST_CELLS = 30;
const MOST_WAYS = 300;
const MOST_TRIES = 1200;

/** Every way to put marks in some cells with none near another. */
export interface Ways {
  readonly inside: readonly Literal[];
  /** Cells that are near those. */
  readonly outside: readonly Literal[];
  /** For each way, the cells inside that it marks. */
  readonly marks: readonly number[];
  /** For each way, the cells outside that it is near. */
  readonly shadows: readonly number[];
}

/** `undefined` if there are too many, or they take long to find. */
export function waysToFit(
  cells: readonly Cell[],
  count: number,
  marked: Shading,
  near: Grid<readonly Cell[]>,
): Ways | undefined {
  if (cells.length > MOST_CELLS) return undefined;
  const beyond: Cell[] = [];
  const nearInside: number[] = [];
  const nearOutside: number[] = [];
  for (const cell of cells) {
    let inside = 0;
    let outside = 0;
    for (const other of near[cell]) {
      const place = cells.indexOf(other);
      if (place >= 0) inside |= 1 << place;
      else {
        let outer = beyond.indexOf(other);
        if (outer < 0 && beyond.length < MOST_CELLS) outer = beyond.push(other) - 1;
        if (outer >= 0) outside |= 1 << outer;
      }
    }
    nearInside.push(inside);
    nearOutside.push(outside);
  }
  const marks: number[] = [];
  const shadows: number[] = [];
  let tries = MOST_TRIES;
  function extend(way: number, shadow: number, open: number, missing: number): boolean {
    if (missing === 0) return marks.push(way) <= MOST_WAYS && shadows.push(shadow) > 0;
    for (let rest = open; rest !== 0; ) {
      const place = lowestColumn(rest);
      rest &= rest - 1;
      if (
        --tries < 0 ||
        !extend(way | (1 << place), shadow | nearOutside[place], rest & ~nearInside[place], missing - 1)
      )
        return false;
    }
    return true;
  }
  if (!extend(0, 0, (1 << cells.length) - 1, count)) return undefined;
  return { inside: cells.map((cell) => marked[cell]), outside: beyond.map((cell) => marked[cell]), marks, shadows };
}

/** A hint is a place inside, or `MOST_CELLS` plus a place outside, or this. */
const NO_WAY = -1;

/** Forces what all the ways that are left have in common. It has no guard, so it is for rules that are sure to hold. */
export class CommonToWays implements Propagator {
  constructor(
    private readonly search: Search,
    private readonly ways: Ways,
  ) {
    for (const literal of ways.inside) search.watchBoth(literal);
  }

  propagate(): void {
    const { search } = this;
    const { inside, outside, marks, shadows } = this.ways;
    let marked = 0;
    let clear = 0;
    for (let place = 0; place < inside.length; place++) {
      marked |= +search.isTrue(inside[place]) << place;
      clear |= +search.isFalse(inside[place]) << place;
    }
    const known = marked | clear;
    let inAll = -1;
    let inAny = 0;
    let shadowed = -1;
    for (let way = 0; way < marks.length; way++) {
      if ((marks[way] & known) !== marked) continue;
      inAll &= marks[way];
      inAny |= marks[way];
      shadowed &= shadows[way];
    }
    if (inAll === -1) {
      search.implyLazily(FALSE, NO_WAY);
      return;
    }
    for (let rest = (inAll | ~inAny) & ~known & ((1 << inside.length) - 1); rest !== 0; rest &= rest - 1) {
      const place = lowestColumn(rest);
      search.implyLazily(inAll & (1 << place) ? inside[place] : not(inside[place]), place);
    }
    for (let rest = shadowed; rest !== 0; rest &= rest - 1)
      search.implyLazily(not(outside[lowestColumn(rest)]), MOST_CELLS + lowestColumn(rest));
  }

  /** For each way that would not give `literal`, a cell that rules it out: one that is blamed already, if there is any. */
  explain(literal: Literal, hint: number, causes: Causes): void {
    const { search } = this;
    const { inside, marks, shadows } = this.ways;
    let marked = 0;
    let clear = 0;
    for (let place = 0; place < inside.length; place++) {
      if (search.heldBefore(inside[place], literal)) marked |= 1 << place;
      else if (search.heldBefore(not(inside[place]), literal)) clear |= 1 << place;
    }
    let blamed = 0;
    for (let way = 0; way < marks.length; way++) {
      const against = (marks[way] & clear) | (~marks[way] & marked);
      if (against & blamed) continue;
      const gives =
        hint >= MOST_CELLS
          ? shadows[way] & (1 << (hint - MOST_CELLS))
          : hint !== NO_WAY && ((marks[way] >> hint) & 1) === Number(literal === inside[hint]);
      if (!gives) blamed |= 1 << lowestColumn(against & marked || against);
    }
    for (let rest = blamed; rest !== 0; rest &= rest - 1) {
      const place = lowestColumn(rest);
      causes.push(marked & (1 << place) ? inside[place] : not(inside[place]));
    }
  }
}
