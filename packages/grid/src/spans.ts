import { type Cell, cellCount, type Grid, type Size } from "./cells.js";
import type { Edge } from "./edges.js";

/** The straight way from an island to the next on its right, or below it. */
export interface Span {
  readonly from: Cell;
  readonly to: Cell;
  readonly isVertical: boolean;
  /** The cells between the two. */
  readonly over: readonly Cell[];
  readonly edges: readonly Edge[];
}

/** The spans between the cells whose entry is not `null`, by their first island in reading order. */
export function spansBetween(size: Size, islands: Grid<unknown>): Span[] {
  const spans: Span[] = [];
  const add = (from: Cell, isVertical: boolean, end: number): void => {
    const stride = isVertical ? size.columns : 1;
    const over: Cell[] = [];
    const edges: Edge[] = [];
    for (let to = from + stride; to < end; to += stride) {
      edges.push(2 * (to - stride) + Number(isVertical));
      if (islands[to] !== null) return void spans.push({ from, to, isVertical, over, edges });
      over.push(to);
    }
  };
  for (let cell = 0; cell < islands.length; cell++) {
    if (islands[cell] === null) continue;
    add(cell, false, cell - (cell % size.columns) + size.columns);
    add(cell, true, cellCount(size));
  }
  return spans;
}

/** By the number of bridges that go right, and then of those that go down. */
const SIGNS = [".│║", "─┌╓", "═╒╔"];

export const bridgeSign = (across: number, down: number): string => SIGNS[across][down];

/** How many bridges a sign shows in one direction. */
export function bridgesIn(sign: string, isVertical: boolean): number {
  for (let across = 0; across < SIGNS.length; across++) {
    const down = SIGNS[across].indexOf(sign);
    if (down >= 0) return isVertical ? down : across;
  }
  return 0;
}

/** The cells that show a span's bridges: those under it, or its first island where the two are side by side. */
export const cellsShowing = ({ from, over }: Span): readonly Cell[] => (over.length > 0 ? over : [from]);

/** A sign in each cell: `─ ═ │ ║`, or `.`. An island with short bridges both right and down has one of `┌ ╒ ╓ ╔`. */
export type Bridges = Grid<string>;

/** Writes so many bridges, up to two, on each span. */
export function layBridges(
  size: Size,
  spans: readonly Span[],
  countOf: (span: Span, index: number) => number,
): string[] {
  const signs = new Array<string>(cellCount(size)).fill(".");
  spans.forEach((span, index) => {
    const count = countOf(span, index);
    if (count === 0) return;
    for (const cell of cellsShowing(span)) {
      const other = bridgesIn(signs[cell], !span.isVertical);
      signs[cell] = span.isVertical ? bridgeSign(other, count) : bridgeSign(count, other);
    }
  });
  return signs;
}

/** The bridges that run the whole length of a span. */
export function bridgesOn(bridges: Bridges, span: Span): number {
  let least = 2;
  for (const cell of cellsShowing(span)) least = Math.min(least, bridgesIn(bridges[cell], span.isVertical));
  return least;
}
