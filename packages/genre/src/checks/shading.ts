import {
  blocks,
  type Cell,
  cellName,
  cellsWhere,
  connectedGroups,
  type Grid,
  neighbours,
  type Place,
  type Size,
} from "@gp/grid";
import { plural } from "../format/text/errors.js";
import type { Violation } from "../puzzle.js";
import type { LineRule } from "./lines.js";

export const CONNECTED = "All shaded cells are connected along their edges.";
export const NO_2X2 = "No 2×2 square is all shaded.";

/** The fault against the rule `connected`, if there is one. With nothing shaded, there is none. */
export function checkConnected(size: Size, isShaded: (cell: Cell) => boolean, nouns = "shaded cells"): Violation[] {
  const groups = connectedGroups(size, isShaded).sort((one, other) => other.length - one.length);
  if (groups.length < 2) return [];
  return [
    {
      rule: "connected",
      message: `The ${nouns} fall into ${groups.length} separate groups.`,
      cells: groups.slice(1).flat(),
    },
  ];
}

/** The faults against the rule `no-2x2`. */
export function checkNo2x2(size: Size, isShaded: (cell: Cell) => boolean): Violation[] {
  return blocks(size)
    .filter((block) => block.every(isShaded))
    .map((cells) => ({
      rule: "no-2x2",
      message: `The 2×2 square at ${cellName(size, cells[0])} is all shaded.`,
      cells,
    }));
}

/** The faults against the rule `apart`: two marked cells, called `nouns`, of which one is `near` the other. */
export function checkApart(size: Size, marked: Grid<boolean>, near: Grid<readonly Cell[]>, nouns: string): Violation[] {
  const faults: Violation[] = [];
  for (let cell = 0; cell < marked.length; cell++) {
    if (!marked[cell]) continue;
    for (const other of near[cell]) {
      if (other < cell || !marked[other]) continue;
      const message = `The ${nouns} at ${cellName(size, cell)} and ${cellName(size, other)} touch.`;
      faults.push({ rule: "apart", message, cells: [cell, other] });
    }
  }
  return faults;
}

/** The fault against a rule that a place has so many marked cells, each called a `noun`, if there is one. */
export function checkCount(
  rule: string,
  { name, cells }: Place,
  marked: Grid<boolean>,
  count: number,
  noun: string,
): Violation[] {
  const found = cells.filter((cell) => marked[cell]).length;
  if (found === count) return [];
  const message = `${name.replace(/^./, (first) => first.toUpperCase())} has ${plural(found, noun)}, not ${count}.`;
  return [{ rule, message, cells }];
}

/** The rule that a clue outside the grid counts the marked cells of its line, each called a `noun`. */
export const markedInLine = (rule: string, marked: Grid<boolean>, noun: string): LineRule<number> => ({
  rule,
  measure: (line) => line.filter((cell) => marked[cell]).length,
  describe: (found) => plural(found, noun),
});

/** The cells that are left over when as many as can be of the marked cells are each paired with an anchor beside them. */
export function unpairedCells(size: Size, marked: Grid<boolean>, anchors: readonly Cell[]): Cell[] {
  const isAnchor = new Set(anchors);
  const partners = new Map<Cell, Cell>();
  /** Looks for a free marked cell, by way of anchors that could each give up their partner for another. */
  function pair(start: Cell): void {
    const wantedBy = new Map<Cell, Cell>();
    const waiting = [start];
    for (const anchor of waiting) {
      for (const cell of neighbours(size)[anchor]) {
        if (!marked[cell] || isAnchor.has(cell) || wantedBy.has(cell)) continue;
        wantedBy.set(cell, anchor);
        const owner = partners.get(cell);
        if (owner !== undefined) {
          waiting.push(owner);
          continue;
        }
        for (let free: Cell | undefined = cell; free !== undefined; ) {
          const taker: Cell = wantedBy.get(free) ?? start;
          const given = partners.get(taker);
          partners.set(taker, free).set(free, taker);
          free = given;
        }
        return;
      }
    }
  }
  anchors.forEach(pair);
  return cellsWhere(marked, (isMarked, cell) =>
    isAnchor.has(cell) ? isMarked || !partners.has(cell) : isMarked && !partners.has(cell),
  );
}

/** The shaded cells that share an edge with just one other. */
export const snakeEnds = (size: Size, shaded: Grid<boolean>): Cell[] =>
  cellsWhere(
    shaded,
    (isShaded, cell) => isShaded && neighbours(size)[cell].filter((other) => shaded[other]).length === 1,
  );

/** The faults against the rules `snake`, that the shaded cells are one path, and `corner`, that it does not touch itself there. */
export function* checkSnake(size: Size, shaded: Grid<boolean>): Iterable<Violation> {
  const forks = cellsWhere(
    shaded,
    (isShaded, cell) => isShaded && neighbours(size)[cell].filter((other) => shaded[other]).length > 2,
  );
  for (const cell of forks)
    yield { rule: "snake", message: `The snake branches at ${cellName(size, cell)}.`, cells: [cell] };
  for (const fault of checkConnected(size, (cell) => shaded[cell], "snake cells")) yield { ...fault, rule: "snake" };
  const ends = snakeEnds(size, shaded);
  if (ends.length !== 2)
    yield { rule: "snake", message: `The snake has ${plural(ends.length, "end")}, not 2.`, cells: ends };
  for (const block of blocks(size)) {
    const [first, second, third, fourth] = block.map((cell) => shaded[cell]);
    if (first !== fourth || second !== third || first === second) continue;
    const cells = block.filter((cell) => shaded[cell]);
    yield {
      rule: "corner",
      message: `The snake touches itself between ${cells.map((cell) => cellName(size, cell)).join(" and ")}.`,
      cells,
    };
  }
}
