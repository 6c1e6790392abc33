import { type Literal, not } from "@gp/engine";
import type { Cell, Grid } from "@gp/grid";
import type { Position } from "../instance.js";
import type { PiecePlace } from "./pieces.js";

/** A place along a lane. Sets of the lane's cells are bits. */
interface Berth extends Pick<PiecePlace, "used" | "isDrawn"> {
  readonly start: number;
  readonly end: number;
  readonly cells: number;
  /** The cells just before and after it. */
  readonly tips: number;
}

function sizeOf(bits: number): number {
  let size = 0;
  for (let left = bits; left !== 0; left &= left - 1) size++;
  return size;
}

/** A row or a column, and how many straight pieces it can take, apart and within its total. */
export class Lane {
  readonly literals: readonly Literal[];
  /** Ordered by their ends. */
  readonly berths: readonly Berth[];
  /** In the position that it last read, as is all that follows. */
  capacity = 0;
  private filled = -1;
  private decided = 0;
  private open: readonly Berth[] = [];
  private marks: Literal[][] = [];

  constructor(
    readonly name: string,
    line: readonly Cell[],
    readonly total: number,
    occupied: Grid<Literal>,
    places: readonly PiecePlace[],
  ) {
    this.literals = line.map((cell) => occupied[cell]);
    this.berths = places
      .filter(({ cells }) => cells.length <= total && cells.every((cell) => line.includes(cell)))
      .map(({ used, isDrawn, cells: own }) => {
        const start = line.indexOf(own[0]);
        const cells = (2 ** own.length - 1) << start;
        return { used, isDrawn, start, end: start + own.length, cells, tips: ((cells << 1) | (cells >> 1)) & ~cells };
      })
      .sort((one, other) => one.end - other.end);
  }

  /** Returns its capacity. Most readings find it as it was, and cost little. */
  read({ knows }: Position): number {
    const { literals, berths, open } = this;
    let filled = 0;
    let decided = 0;
    for (let place = 0; place < literals.length; place++) {
      if (knows(literals[place])) filled |= 1 << place;
      else if (knows(not(literals[place]))) decided |= 1 << place;
    }
    decided |= filled;
    let isSame = filled === this.filled && decided === this.decided;
    for (let index = 0, next = 0; index < berths.length && isSame; index++) {
      const wasOpen = next < open.length && open[next] === berths[index];
      if (wasOpen) next++;
      isSame = wasOpen !== knows(not(berths[index].used));
    }
    if (isSame) return this.capacity;
    this.filled = filled;
    this.decided = decided;
    this.open = berths.filter(({ used }) => !knows(not(used)));
    this.marks = [];
    this.capacity = this.capacityOf(this.open, filled);
    return this.capacity;
  }

  /** The marks without which it could not take so many pieces. */
  marksFor(share: number): readonly Literal[] {
    const { open, filled, decided } = this;
    this.marks[share] ??= this.literals.flatMap((literal, place) => {
      const bit = 1 << place;
      if (decided & bit) return [];
      const clear = open.filter(({ cells }) => !(cells & bit));
      if (this.capacityOf(clear, filled) < share) return literal;
      const unblocked = open.filter(({ tips }) => !(tips & bit));
      return this.capacityOf(unblocked, filled | bit) < share ? not(literal) : [];
    });
    return this.marks[share];
  }

  /** What, in some position, keeps it from taking more. */
  limitsIn({ knows }: Position): Literal[] {
    const filled = this.literals.reduce((bits, literal, place) => (knows(literal) ? bits | (1 << place) : bits), 0);
    const closed = this.berths.filter(({ used, cells }) => knows(not(used)) && sizeOf(cells | filled) <= this.total);
    return [...this.literals.filter(knows), ...closed.map(({ used }) => not(used))];
  }

  private capacityOf(berths: readonly Berth[], filled: number): number {
    const room = this.total - sizeOf(filled);
    const costs = berths.map(({ cells }) => sizeOf(cells & ~filled));
    // For each berth, the fewest new cells with which it is the last of so many pieces.
    let fewest = costs;
    let pieces = 0;
    for (; fewest.some((cells) => cells <= room); pieces++) {
      const before = fewest;
      fewest = berths.map(({ start }, index) => {
        let least = Infinity;
        for (let other = 0; berths[other].end < start; other++) least = Math.min(least, before[other]);
        return least + costs[index];
      });
    }
    return pieces;
  }
}
