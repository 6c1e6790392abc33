import { type Cell, type Grid, lineName, linesFrom, regionCells } from "@gp/grid";
import { type Choice, type Literal, type Model, not, type Place } from "@gp/solver";
import type { Magnets, Pole } from "./parse.js";

export type Sign = Choice<Pole | ".">;

/** A number outside the grid. */
export interface Count {
  readonly field: string;
  readonly index: number;
  readonly pole: Pole;
  readonly count: number;
}

/** A row or a column, with how the plates lie in it. */
export interface PlateLine extends Place {
  readonly counts: readonly Count[];
  /** The first cell of each plate that lies along it. */
  readonly along: readonly Cell[];
  /** Its cells whose plates stick out of it. */
  readonly across: readonly Cell[];
  /** How many lines in a row, up to this one, have both counts. They are its band. */
  readonly depth: number;
  /** How many more + than − its band holds. */
  readonly surplus: number;
  /** The cells of the band whose plates stick out of it. */
  readonly rim: readonly Cell[];
}

export function plateLines(puzzle: Magnets): PlateLine[] {
  const otherHalves: Cell[] = [];
  for (const [one, other] of regionCells(puzzle.regions)) {
    otherHalves[one] = other;
    otherHalves[other] = one;
  }
  const lines: PlateLine[] = [];
  for (const [side, plus, minus] of [
    ["top", "topPlus", "topMinus"],
    ["left", "leftPlus", "leftMinus"],
  ] as const) {
    let [depth, surplus] = [0, 0];
    let start: Cell[] = [];
    linesFrom(puzzle, side).forEach((cells, index) => {
      const along: Cell[] = [];
      const backward: Cell[] = [];
      const forward: Cell[] = [];
      cells.forEach((cell, place) => {
        const other = otherHalves[cell];
        if (other === undefined || other === cells[place - 1]) return;
        (other === cells[place + 1] ? along : other < cell ? backward : forward).push(cell);
      });
      const counts: Count[] = [];
      const [pluses, minuses] = [puzzle[plus][index], puzzle[minus][index]];
      if (pluses !== null) counts.push({ field: plus, index, pole: "+", count: pluses });
      if (minuses !== null) counts.push({ field: minus, index, pole: "-", count: minuses });
      if (depth === 0) start = backward;
      depth = counts.length === 2 ? depth + 1 : 0;
      surplus = depth > 0 ? surplus + surplusOf(counts) : 0;
      const [across, rim] = [backward.concat(forward), start.concat(forward)];
      lines.push({ name: lineName(side, index), cells, counts, along, across, depth, surplus, rim });
    });
  }
  return lines;
}

/** How many more + than − a line with both counts holds. */
export const surplusOf = ([plus, minus]: readonly Count[]): number => plus.count - minus.count;

/** For each plate in a line, that it gives the line this sign. A magnet along it does, whichever way round it is. */
export const giving = (signs: Grid<Sign>, { along, across }: PlateLine, pole: Pole): Literal[] =>
  along.map((cell) => not(signs[cell].is("."))).concat(across.map((cell) => signs[cell].is(pole)));

/** The cells hold so many more + than −. */
export function requireSurplus(model: Model, signs: Grid<Sign>, cells: readonly Cell[], surplus: number): void {
  const pluses = cells.map((cell) => signs[cell].is("+"));
  model.count(pluses.concat(cells.map((cell) => not(signs[cell].is("-")))), surplus + cells.length);
}
