import { type Literal, not } from "@gp/engine";
import { type Cell, cellCount, edgesAround, type Grid, neighbours } from "@gp/grid";
import type { Position } from "../instance.js";
import type { Groups } from "./group-bound.js";
import { type Obstacles, ShapeSearch } from "./shape-search.js";

/** A group that lacks more cells than this has too many shapes to go through. */
const MOST_MISSING = 9;

/** Whether a group is asked only for room enough, or for a shape that touches no other member. */
export type Fit = "room" | "shape";

/** How a group can grow to its area, as a person works that out from the marks. */
export class Growth {
  readonly members: Grid<Literal>;
  readonly adjacent: Grid<readonly Cell[]>;
  private readonly joins: readonly Literal[] | undefined;
  private readonly edgesAround: Grid<readonly number[]>;
  /** Working space, all 0 between calls. */
  private readonly seen: Uint8Array;

  /** `isOffLimits` tells the cells that it may not take, even as members. */
  constructor(
    { board, members, joins }: Groups,
    readonly area: number,
    private readonly isOffLimits?: (position: Position, cell: Cell) => boolean,
  ) {
    this.members = members;
    this.joins = joins;
    this.adjacent = neighbours(board);
    this.edgesAround = edgesAround(board);
    this.seen = new Uint8Array(cellCount(board));
  }

  canTake(position: Position, cell: Cell): boolean {
    return !position.knows(not(this.members[cell])) && !this.isOffLimits?.(position, cell);
  }

  /** A border parts a cell from its neighbour at `place`. */
  isParted(position: Position, cell: Cell, place: number): boolean {
    return this.joins !== undefined && position.knows(not(this.joins[this.edgesAround[cell][place]]));
  }

  /** A group that has the cell has its neighbour at `place` too. */
  comesWith(position: Position, cell: Cell, place: number): boolean {
    if (position.knows(this.members[this.adjacent[cell][place]])) return true;
    return this.joins !== undefined && position.knows(this.joins[this.edgesAround[cell][place]]);
  }

  /** The cell, and all that would be in one group with it. */
  groupAt(position: Position, start: Cell): Cell[] {
    const { seen, adjacent } = this;
    const group = [start];
    seen[start] = 1;
    for (const cell of group) {
      const around = adjacent[cell];
      for (let place = 0; place < around.length; place++) {
        if (seen[around[place]] || !this.comesWith(position, cell, place)) continue;
        seen[around[place]] = 1;
        group.push(around[place]);
      }
    }
    for (const cell of group) seen[cell] = 0;
    return group;
  }

  /** The group and then the nearest cells that it could take, from its first `sources` on, until they are `enough`. */
  private flood(position: Position, group: readonly Cell[], sources: number, enough: number, barred?: Cell): Cell[] {
    const { seen, adjacent } = this;
    const room = group.slice();
    for (const cell of group) seen[cell] = 1;
    for (let visited = 0; visited < room.length && visited < sources && room.length < enough; visited++) {
      const cell = room[visited];
      const around = adjacent[cell];
      for (let place = 0; place < around.length && room.length < enough; place++) {
        const next = around[place];
        if (seen[next] || next === barred || !this.canTake(position, next)) continue;
        if (this.isParted(position, cell, place)) continue;
        seen[next] = 1;
        room.push(next);
      }
    }
    for (const cell of room) seen[cell] = 0;
    return room;
  }

  /** The cells beside a group that it could take. */
  exitsOf(position: Position, group: readonly Cell[]): Cell[] {
    return this.flood(position, group, group.length, Infinity).slice(group.length);
  }

  /** The group and the nearest cells that it could take without `barred`, up to its area. */
  roomAround(position: Position, group: readonly Cell[], barred?: Cell): Cell[] {
    return this.flood(position, group, Infinity, this.area, barred);
  }

  /** The group, and the cells that it takes for as long as it has just one exit. */
  trailOf(position: Position, group: readonly Cell[]): Cell[] {
    const trail = [...group];
    while (trail.length < this.area) {
      const exits = this.exitsOf(position, trail);
      if (exits.length !== 1) break;
      trail.push(exits[0]);
    }
    return trail;
  }

  /** One way for the group to get its area without `barred`, if there is any. */
  find(position: Position, group: readonly Cell[], fit: Fit, barred?: Cell, obstacles?: Obstacles): Cell[] | undefined {
    const room = this.roomAround(position, group, barred);
    if (room.length < this.area) return undefined;
    if (fit === "room" || this.area - group.length > MOST_MISSING) return room;
    const search = new ShapeSearch(this, this.seen, position, obstacles);
    return search.from(group[0], barred) ? search.shape : undefined;
  }

  /** All the shapes that hold a cell, unless there are more than `most`. */
  shapesFrom(position: Position, cell: Cell, most: number): Cell[][] | undefined {
    const shapes: Cell[][] = [];
    const search = new ShapeSearch(this, this.seen, position, undefined, (shape) => shapes.push([...shape]) > most);
    return search.from(cell, undefined) ? undefined : shapes;
  }

  /** The cells outside the group that it cannot do without. `undefined` if it cannot get its area at all. */
  neededBy(position: Position, group: readonly Cell[], fit: Fit): Cell[] | undefined {
    const first = this.find(position, group, fit);
    if (!first) return undefined;
    let suspects = first.filter((cell) => !group.includes(cell));
    for (const cell of first) {
      const other = suspects.includes(cell) && this.find(position, group, fit, cell);
      if (other) suspects = suspects.filter((each) => other.includes(each));
    }
    return suspects;
  }
}
