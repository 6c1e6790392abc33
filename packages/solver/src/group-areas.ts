import { type Causes, type Literal, not, type Propagator, type Search } from "@gp/engine";
import { type Cell, edgesAround, type Grid, neighbours, type Size } from "@gp/grid";
import { GUARD_TAG, type Model } from "./model.js";

/** Every connected group of cells whose literal is true has at most `area` cells. */
export function requireGroupsAtMost(model: Model, size: Size, members: Grid<Literal>, area: number): void {
  model.propagator((search, guard) => new AtMost(search, guard, size, members, area));
}

/** Every connected group of cells whose literal is true has at least `area` cells. With `joins`, it connects along those. */
export function requireGroupsAtLeast(
  model: Model,
  size: Size,
  members: Grid<Literal>,
  area: number,
  joins?: readonly Literal[],
): void {
  if (area > 1) model.propagator((search, guard) => new AtLeast(search, guard, size, members, area, joins));
}

/** Looks only around the cells that have changed, and never further than the area, so the grid's size costs nothing. */
abstract class GroupBound implements Propagator {
  protected readonly adjacent: Grid<readonly Cell[]>;
  /** The flood that last reached each cell. The clock never goes back, so nothing needs clearing. */
  protected readonly reachedAt: number[];
  protected clock = 0;
  protected readonly reached: Cell[] = [];
  private readonly changed: Cell[] = [];
  private changes = 0;

  constructor(
    protected readonly search: Search,
    protected readonly guard: Literal,
    size: Size,
    protected readonly members: Grid<Literal>,
    protected readonly area: number,
  ) {
    this.adjacent = neighbours(size);
    this.reachedAt = new Array<number>(members.length).fill(0);
  }

  notice(tag: number): void {
    if (tag !== GUARD_TAG) this.changed[this.changes++] = tag;
    else for (let cell = 0; cell < this.members.length; cell++) this.changed[this.changes++] = cell;
  }

  propagate(): void {
    const { search, changed, changes, clock } = this;
    this.changes = 0;
    if (!search.isTrue(this.guard)) return;
    for (let index = 0; index < changes && !search.failed; index++) this.examine(changed[index], clock);
  }

  undo(): void {
    this.changes = 0;
  }

  /** Cells reached after `roundStart` have been looked at since the last change. */
  protected abstract examine(cell: Cell, roundStart: number): void;
}

/** Rules out each cell that would make a group too large, by itself or by merging it with others. */
class AtMost extends GroupBound {
  private readonly exits: Cell[] = [];

  constructor(search: Search, guard: Literal, size: Size, members: Grid<Literal>, area: number) {
    super(search, guard, size, members, area);
    for (let cell = 0; cell < members.length; cell++)
      if (!search.isTrue(members[cell])) search.watch(members[cell], cell);
  }

  protected examine(start: Cell): void {
    const { search, members, adjacent, reachedAt, reached, exits, area } = this;
    if (!search.isTrue(members[start])) return;
    const group = ++this.clock;
    reachedAt[start] = group;
    reached[0] = start;
    let count = 1;
    let exitCount = 0;
    for (let visited = 0; visited < count; visited++) {
      for (const next of adjacent[reached[visited]]) {
        if (reachedAt[next] === group || search.isFalse(members[next])) continue;
        reachedAt[next] = group;
        if (search.isTrue(members[next])) reached[count++] = next;
        else exits[exitCount++] = next;
      }
    }
    if (count > area) search.implyLazily(not(members[start]), start);
    for (let index = 0; index < exitCount; index++) {
      const exit = exits[index];
      if (count === area || count + this.gainThrough(exit, group) > area) search.implyLazily(not(members[exit]), exit);
    }
  }

  /** The cells that a group would gain with one of its exits. */
  private gainThrough(exit: Cell, group: number): number {
    const { search, members, adjacent, reachedAt, reached } = this;
    const flood = ++this.clock;
    reached[0] = exit;
    let count = 1;
    for (let visited = 0; visited < count; visited++) {
      for (const next of adjacent[reached[visited]]) {
        if (reachedAt[next] === group || reachedAt[next] === flood || !search.isTrue(members[next])) continue;
        reachedAt[next] = flood;
        reached[count++] = next;
      }
    }
    return count;
  }

  explain(literal: Literal, subject: Cell, causes: Causes): void {
    const { search, members, adjacent, reachedAt, reached, area } = this;
    const flood = ++this.clock;
    reachedAt[subject] = flood;
    reached[0] = subject;
    for (let visited = 0, count = 1; count <= area; visited++) {
      for (const next of adjacent[reached[visited]]) {
        if (count > area || reachedAt[next] === flood || !search.heldBefore(members[next], literal)) continue;
        reachedAt[next] = flood;
        reached[count++] = next;
        causes.push(members[next]);
      }
    }
    causes.push(this.guard);
  }
}

const NO_CELL = -1;

/** Rules out the cells that are walled in with too little room, and makes a group that is too small take its only exit. */
class AtLeast extends GroupBound {
  private readonly edgesAround: Grid<readonly number[]>;

  constructor(
    search: Search,
    guard: Literal,
    size: Size,
    members: Grid<Literal>,
    area: number,
    private readonly joins: readonly Literal[] | undefined,
  ) {
    super(search, guard, size, members, area);
    this.edgesAround = edgesAround(size);
    for (let cell = 0; cell < members.length; cell++) {
      if (search.isFalse(members[cell])) continue;
      search.watch(members[cell], cell);
      search.watch(not(members[cell]), cell);
      if (joins) for (const edge of this.edgesAround[cell]) search.watch(not(joins[edge]), cell);
    }
  }

  protected examine(cell: Cell, roundStart: number): void {
    if (!this.search.isFalse(this.members[cell])) this.examineFrom(cell, roundStart);
    else for (const next of this.adjacent[cell]) this.examineFrom(next, roundStart);
  }

  private examineFrom(start: Cell, roundStart: number): void {
    const { search, members, reached } = this;
    if (search.isFalse(members[start])) return;
    const isMember = search.isTrue(members[start]);
    if (!isMember && this.reachedAt[start] > roundStart) return;
    const room = this.roomAround(start, NO_CELL);
    if (room < this.area) {
      for (let index = 0; index < room; index++) search.implyLazily(not(members[reached[index]]), reached[index]);
    } else if (isMember) {
      const exit = reached.find((cell, index) => index < room && !search.isTrue(members[cell]));
      if (exit !== undefined && this.roomAround(start, exit) < this.area)
        search.implyLazily(members[exit], start + (exit + 1) * members.length);
    }
  }

  /** Counts the cells that a group could take without `barred`, until they are enough. */
  private roomAround(start: Cell, barred: Cell): number {
    const { search, members, joins, adjacent, edgesAround, reachedAt, reached, area } = this;
    const flood = ++this.clock;
    reachedAt[start] = flood;
    reached[0] = start;
    let count = 1;
    for (let visited = 0; visited < count && count < area; visited++) {
      const cell = reached[visited];
      const around = adjacent[cell];
      for (let place = 0; place < around.length; place++) {
        const next = around[place];
        if (reachedAt[next] === flood || next === barred || search.isFalse(members[next])) continue;
        if (joins && search.isFalse(joins[edgesAround[cell][place]])) continue;
        reachedAt[next] = flood;
        reached[count++] = next;
      }
    }
    return count;
  }

  /** The hint holds the cell that is short of room and, above it, the exit that it was made to take. */
  explain(literal: Literal, hint: number, causes: Causes): void {
    const { search, members, joins, adjacent, edgesAround, reachedAt, reached } = this;
    const start = hint % members.length;
    const exit = (hint - start) / members.length - 1;
    const flood = ++this.clock;
    reachedAt[start] = flood;
    if (exit !== NO_CELL) {
      reachedAt[exit] = flood;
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
