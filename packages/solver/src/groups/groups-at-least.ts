import { type Causes, type Engine, type Literal, not, type Search } from "@gp/engine";
import type { Board, Cell, Grid } from "@gp/grid";
import type { Model } from "../model.js";
import { FloodSpace, GroupBound, type Groups } from "./group-bound.js";

/** Every connected group of cells whose literal is true has at least `area` cells. With `joins`, they connect only along those. */
export function requireGroupsAtLeast(
  model: Model,
  board: Board,
  members: Grid<Literal>,
  area: number,
  { joins }: { readonly joins?: readonly Literal[] } = {},
): void {
  boundBelow(model, { board, members, joins }, area, new FloodSpace(board));
}

export function boundBelow(model: Model, groups: Groups, area: number, space: FloodSpace): void {
  if (area > 1) model.propagator((search, guard) => new AtLeast(model.engine, search, guard, groups, area, space));
}

const NO_CELL = -1;
// A group with many exits is seldom in trouble, so the more it costs to look at, the more turns it has to wait.
const MANY_EXITS = 16;
const AREA_PER_TURN = 32;

/** Rules out the cells that are walled in with too little room, and gives a group the cells that it cannot do without. */
class AtLeast extends GroupBound {
  private turns = 0;

  constructor(engine: Engine, search: Search, guard: Literal, groups: Groups, area: number, space: FloodSpace) {
    super(engine, search, guard, groups, area, space);
    const { joins } = groups;
    if (!joins) return;
    this.edgesAround.forEach((around, cell) => {
      if (!search.isFalse(groups.members[cell])) for (const edge of around) search.watch(not(joins[edge]), cell);
    });
  }

  protected watch(cell: Cell): void {
    this.search.watchBoth(this.members[cell], cell);
  }

  protected examine(cell: Cell): void {
    const { search, members } = this;
    if (!search.isFalse(members[cell])) {
      this.checkRoom(cell);
      return;
    }
    const around = this.adjacent[cell];
    for (let place = 0; place < around.length; place++) {
      if (!search.isFalse(members[around[place]])) this.checkRoom(around[place]);
    }
  }

  /** Floods until there is room enough, or until it meets a group or an earlier flood, whose room it shares. */
  private checkRoom(start: Cell): void {
    const { search, members, joins, adjacent, edgesAround, space, area, roundStart } = this;
    const { reachedAt, reached } = space;
    if (search.isTrue(members[start])) {
      this.grow(start);
      return;
    }
    if (reachedAt[start] > roundStart) return;
    const flood = ++space.clock;
    reachedAt[start] = flood;
    reached[0] = start;
    let count = 1;
    for (let visited = 0; visited < count; visited++) {
      const cell = reached[visited];
      const around = adjacent[cell];
      for (let place = 0; place < around.length; place++) {
        const next = around[place];
        if (reachedAt[next] === flood || search.isFalse(members[next])) continue;
        if (joins && search.isFalse(joins[edgesAround[cell][place]])) continue;
        if (search.isTrue(members[next])) {
          this.grow(next);
          return;
        }
        if (reachedAt[next] > roundStart || count + 1 === area) return;
        reachedAt[next] = flood;
        reached[count++] = next;
      }
    }
    this.ruleOutReached(count);
  }

  private ruleOutReached(count: number): void {
    const { reached } = this.space;
    for (let index = 0; index < count; index++)
      this.search.implyLazily(not(this.members[reached[index]]), reached[index]);
  }

  private grow(start: Cell): void {
    const { search, members, space, area } = this;
    const { reached, sources, behind, exits } = space;
    if (space.measuredAt[start] > this.roundStart) return;
    const count = this.measure(start, MANY_EXITS);
    if (count >= area || count + space.exitCount > area) return;
    if (space.exitCount > MANY_EXITS && ++this.turns % Math.ceil(area / AREA_PER_TURN) !== 0) return;
    const room = this.roomAround(start, NO_CELL, 2 * area);
    if (room < area) {
      this.ruleOutReached(room);
      return;
    }
    // Barring a cell can lose only those that the flood reached through it, which clears most cells at once.
    for (let index = 0; index < room; index++) behind[index] = 1;
    let suspects = 0;
    for (let index = room - 1; index > 0; index--) {
      behind[sources[index]] += behind[index];
      if (room - behind[index] < area && !search.isTrue(members[reached[index]])) exits[suspects++] = reached[index];
    }
    while (suspects > 0) {
      const needed = exits[--suspects];
      if (room === area || this.roomAround(start, needed, area) < area)
        search.implyLazily(members[needed], start + (needed + 1) * members.length);
    }
  }

  /** Counts the cells that a group could take without `barred`, until they are `enough`. */
  private roomAround(start: Cell, barred: Cell, enough: number): number {
    const { search, members, joins, adjacent, edgesAround, space } = this;
    const { reachedAt, reached, sources } = space;
    const flood = ++space.clock;
    reachedAt[start] = flood;
    reached[0] = start;
    let count = 1;
    for (let visited = 0; visited < count && count < enough; visited++) {
      const cell = reached[visited];
      const around = adjacent[cell];
      for (let place = 0; place < around.length; place++) {
        const next = around[place];
        if (reachedAt[next] === flood || next === barred || search.isFalse(members[next])) continue;
        if (joins && search.isFalse(joins[edgesAround[cell][place]])) continue;
        reachedAt[next] = flood;
        sources[count] = visited;
        reached[count++] = next;
      }
    }
    return count;
  }

  /** The wall around the room. The hint holds the cell that is short of room and, above it, the cell that it needs. */
  explain(literal: Literal, hint: number, causes: Causes): void {
    const { search, members, joins, adjacent, edgesAround, space } = this;
    const { reachedAt, reached } = space;
    const start = hint % members.length;
    const needed = (hint - start) / members.length - 1;
    const flood = ++space.clock;
    reachedAt[start] = flood;
    if (needed !== NO_CELL) {
      reachedAt[needed] = flood;
      causes.push(members[start]);
    }
    reached[0] = start;
    for (let visited = 0, count = 1; visited < count; visited++) {
      const cell = reached[visited];
      const around = adjacent[cell];
      for (let place = 0; place < around.length; place++) {
        const next = around[place];
        if (reachedAt[next] === flood) continue;
        if (search.heldBefore(not(members[next]), literal)) causes.push(not(members[next]));
        else if (joins && search.heldBefore(not(joins[edgesAround[cell][place]]), literal)) {
          causes.push(not(joins[edgesAround[cell][place]]));
          continue;
        } else reached[count++] = next;
        reachedAt[next] = flood;
      }
    }
    causes.push(this.guard);
  }
}
