import { type Literal, not, TRUE } from "@gp/engine";
import { type Board, type Cell, cellsWhere, type Grid, neighbours } from "@gp/grid";
import type { Position } from "../instance.js";
import { Growth } from "./growth.js";

/** In each numbered cell, how many cells its group has, or `?` for any number. */
export type GroupSizes = Grid<number | "?" | null>;

export interface Islands {
  readonly board: Board;
  readonly members: Grid<Literal>;
  readonly sizes: GroupSizes;
  readonly noun: string;
}

/** Nobody lists more shapes than these, or those of a group that lacks more cells. */
const MOST_SHAPES = 16;
const MOST_MISSING = 5;

/** Reads groups that each hold one number, their size, off a position. */
export class IslandReader implements Islands {
  readonly board: Board;
  /** A numbered cell counts as one, whether or not that is marked. */
  readonly members: Grid<Literal>;
  readonly sizes: GroupSizes;
  readonly noun: string;
  readonly seeds: readonly Cell[];
  /** The size of the largest group, or of the board. */
  readonly largest: number;
  private readonly adjacent: Grid<readonly Cell[]>;
  /** Of any group, whatever its size. */
  private readonly land: Growth;
  private readonly growths = new Map<Cell, Growth>();

  constructor({ board, members, sizes, noun }: Islands) {
    this.board = board;
    this.members = members.map((member, cell) => (sizes[cell] === null ? member : TRUE));
    this.sizes = sizes;
    this.noun = noun;
    this.seeds = cellsWhere(sizes, (size) => size !== null);
    this.largest = Math.min(sizes.length, Math.max(0, ...this.seeds.map((seed) => this.sizeOf(seed))));
    this.adjacent = neighbours(board);
    this.land = new Growth(this, Infinity);
  }

  sizeOf(seed: Cell): number {
    const size = this.sizes[seed];
    return typeof size === "number" ? size : Infinity;
  }

  /** That of a numbered cell, which keeps off the cells that touch the group of another. */
  growthOf(seed: Cell): Growth {
    const isOffLimits = (position: Position, cell: Cell): boolean =>
      this.seedsAt(position, cell).some((other) => other !== seed);
    const growth = this.growths.get(seed) ?? new Growth(this, this.sizeOf(seed), isOffLimits);
    this.growths.set(seed, growth);
    return growth;
  }

  /** The cell, and the members that would be in one group with it. */
  groupAt(position: Position, cell: Cell): Cell[] {
    return this.land.groupAt(position, cell);
  }

  /** The numbered cells of that group. */
  seedsAt(position: Position, cell: Cell): Cell[] {
    return this.groupAt(position, cell).filter((each) => this.sizes[each] !== null);
  }

  /** The cells beside a group that may yet be members. */
  exitsOf(position: Position, group: readonly Cell[]): Cell[] {
    return this.land.exitsOf(position, group);
  }

  /** Beside some cells of a numbered group lies one that is open, but touches another group. */
  isHemmedIn(position: Position, seed: Cell, cells: readonly Cell[]): boolean {
    return this.exitsOf(position, cells).some((exit) => !this.growthOf(seed).canTake(position, exit));
  }

  /** The cells of a shortest way from a group with no number to one that has room for it, if there is any. */
  linkOf(position: Position, group: readonly Cell[], barred?: Cell): Cell[] | undefined {
    const ways = new Map<Cell, Cell[]>(group.map((cell) => [cell, []]));
    for (const [cell, way] of ways) {
      if (group.length + way.length + 1 >= this.largest) break;
      for (const next of this.adjacent[cell]) {
        if (ways.has(next) || next === barred || position.knows(not(this.members[next]))) continue;
        const [seed, other] = this.seedsAt(position, next);
        if (seed === undefined) ways.set(next, [...way, next]);
        else if (other === undefined) {
          const whole = group.length + way.length + 1 + this.groupAt(position, seed).length;
          if (whole <= this.sizeOf(seed)) return [...way, next];
        }
      }
    }
    return undefined;
  }

  /** Every way to complete the group of a numbered cell, if they are few. */
  shapesOf(position: Position, seed: Cell): Cell[][] | undefined {
    const growth = this.growthOf(seed);
    const missing = growth.area - this.groupAt(position, seed).length;
    return missing > MOST_MISSING ? undefined : growth.shapesFrom(position, seed, MOST_SHAPES);
  }

  /** The cells that lie beside every one of the shapes. */
  shoreOf(shapes: readonly (readonly Cell[])[]): Cell[] {
    const isBeside = (cell: Cell, shape: readonly Cell[]): boolean =>
      !shape.includes(cell) && this.adjacent[cell].some((next) => shape.includes(next));
    const near = new Set(shapes[0].flatMap((cell) => this.adjacent[cell]));
    return [...near].filter((cell) => shapes.every((shape) => isBeside(cell, shape)));
  }
}
