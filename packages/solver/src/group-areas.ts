import { type Causes, type Engine, type Literal, not, type Propagator, type Search } from "@gp/engine";
import { type Cell, cellCount, edgesAround, type Grid, neighbours, perSize, type Size } from "@gp/grid";
import { GUARD_TAG, type Model } from "./model.js";

/** The cells whose literal is true, which fall into connected groups. */
interface Groups {
  readonly size: Size;
  readonly members: Grid<Literal>;
  readonly joins?: readonly Literal[];
}

/** Every connected group of cells whose literal is true has at most `area` cells. */
export function requireGroupsAtMost(model: Model, size: Size, members: Grid<Literal>, area: number): void {
  model.propagator((search, guard) => new AtMost(model.engine, search, guard, { size, members }, area));
}

/** Every connected group of cells whose literal is true has at least `area` cells. With `joins`, they connect only along those. */
export function requireGroupsAtLeast(
  model: Model,
  size: Size,
  members: Grid<Literal>,
  area: number,
  { joins }: { readonly joins?: readonly Literal[] } = {},
): void {
  if (area > 1)
    model.propagator((search, guard) => new AtLeast(model.engine, search, guard, { size, members, joins }, area));
}

/** Working space for floods. Nothing in it outlives a call, so one serves every propagator on a grid of its size. */
const workspaceFor = perSize((size) => ({
  /** Counts the floods. It never goes back, so nothing needs clearing. */
  clock: 0,
  reachedAt: new Float64Array(cellCount(size)),
  measuredAt: new Float64Array(cellCount(size)),
  /** The cells of the latest flood in the order reached, and for each the place in that order that it came from. */
  reached: new Int32Array(cellCount(size)),
  sources: new Int32Array(cellCount(size)),
  behind: new Int32Array(cellCount(size)),
  exits: new Int32Array(cellCount(size)),
  exitCount: 0,
}));

/** Looks only around the cells that have changed, and little further than the area, so the grid's size costs nothing. */
abstract class GroupBound implements Propagator {
  protected readonly members: Grid<Literal>;
  protected readonly joins: readonly Literal[] | undefined;
  protected readonly adjacent: Grid<readonly Cell[]>;
  protected readonly edgesAround: Grid<readonly number[]>;
  protected readonly space: ReturnType<typeof workspaceFor>;
  /** What was reached after this time has been looked at since the last change. */
  protected roundStart = 0;
  private readonly changed: Cell[] = [];
  private changes = 0;

  constructor(
    private readonly engine: Engine,
    protected readonly search: Search,
    protected readonly guard: Literal,
    { size, members, joins }: Groups,
    protected readonly area: number,
  ) {
    this.members = members;
    this.joins = joins;
    this.adjacent = neighbours(size);
    this.edgesAround = edgesAround(size);
    this.space = workspaceFor(size);
    for (let cell = 0; cell < members.length; cell++) {
      if (!search.isFalse(members[cell]) && !search.isTrue(members[cell])) this.watch(cell);
    }
  }

  notice(tag: number): void {
    if (tag !== GUARD_TAG) {
      this.changed[this.changes++] = tag;
      return;
    }
    for (let cell = 0; cell < this.members.length; cell++) {
      if (!this.search.isFalse(this.members[cell])) this.changed[this.changes++] = cell;
    }
  }

  propagate(): void {
    const { search, changed, changes } = this;
    this.changes = 0;
    if (!search.isTrue(this.guard)) return;
    this.roundStart = this.space.clock;
    for (let index = 0; index < changes && !search.failed; index++) this.examine(changed[index]);
    this.engine.spend(this.area);
  }

  undo(_level: number): void {
    this.changes = 0;
  }

  protected abstract watch(cell: Cell): void;
  protected abstract examine(cell: Cell): void;

  /**
   * The area of a member's group so far. Its exits, the undecided cells beside it, are left in the workspace.
   * It stops short once they are more than `mostExits`.
   */
  protected measure(start: Cell, mostExits: number): number {
    const { search, members, joins, adjacent, edgesAround, space } = this;
    const { reachedAt, measuredAt, reached, exits } = space;
    const flood = ++space.clock;
    reachedAt[start] = flood;
    reached[0] = start;
    let count = 1;
    let exitCount = 0;
    for (let visited = 0; visited < count && exitCount <= mostExits; visited++) {
      const cell = reached[visited];
      const around = adjacent[cell];
      measuredAt[cell] = flood;
      for (let place = 0; place < around.length; place++) {
        const next = around[place];
        if (reachedAt[next] === flood || search.isFalse(members[next])) continue;
        if (joins && search.isFalse(joins[edgesAround[cell][place]])) continue;
        reachedAt[next] = flood;
        if (search.isTrue(members[next])) reached[count++] = next;
        else exits[exitCount++] = next;
      }
    }
    space.exitCount = exitCount;
    return count;
  }
}

/** Rules out each cell that would make a group too large, by itself or by merging it with others. */
class AtMost extends GroupBound {
  /** For each member, the level at which it became one. While all of them together are too few, no group needs a look. */
  private readonly memberLevels = this.members.filter((member) => this.search.isTrue(member)).fill(0);

  override notice(tag: number): void {
    super.notice(tag);
    if (tag !== GUARD_TAG) this.memberLevels.push(this.search.level);
  }

  override undo(level: number): void {
    super.undo(level);
    const { memberLevels } = this;
    while (memberLevels.length > 0 && memberLevels[memberLevels.length - 1] > level) memberLevels.pop();
  }

  protected watch(cell: Cell): void {
    this.search.watch(this.members[cell], cell);
  }

  protected examine(cell: Cell): void {
    const { search, members, space, area } = this;
    if (this.memberLevels.length < area || !search.isTrue(members[cell]) || space.measuredAt[cell] > this.roundStart)
      return;
    const count = this.measure(cell, members.length);
    const group = space.clock;
    if (count > area) search.implyLazily(not(members[cell]), cell);
    for (let index = 0; index < space.exitCount; index++) {
      const exit = space.exits[index];
      if (count === area || count + this.gainThrough(exit, group) > area) search.implyLazily(not(members[exit]), exit);
    }
  }

  /** The cells that a group would gain with one of its exits. */
  private gainThrough(exit: Cell, group: number): number {
    const { search, members, adjacent, space } = this;
    const { reachedAt, reached } = space;
    const flood = ++space.clock;
    reached[0] = exit;
    let count = 1;
    for (let visited = 0; visited < count; visited++) {
      const around = adjacent[reached[visited]];
      for (let place = 0; place < around.length; place++) {
        const next = around[place];
        if (reachedAt[next] === group || reachedAt[next] === flood || !search.isTrue(members[next])) continue;
        reachedAt[next] = flood;
        reached[count++] = next;
      }
    }
    return count;
  }

  /** The members nearest to the cell that leave no place for it. */
  explain(literal: Literal, subject: Cell, causes: Causes): void {
    const { search, members, adjacent, space, area } = this;
    const { reachedAt, reached } = space;
    const flood = ++space.clock;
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
// A group with many exits is seldom in trouble, so the more it costs to look at, the more turns it has to wait.
const MANY_EXITS = 16;
const AREA_PER_TURN = 32;

/** Rules out the cells that are walled in with too little room, and gives a group the cells that it cannot do without. */
class AtLeast extends GroupBound {
  private turns = 0;

  constructor(engine: Engine, search: Search, guard: Literal, groups: Groups, area: number) {
    super(engine, search, guard, groups, area);
    const { joins } = groups;
    if (!joins) return;
    this.edgesAround.forEach((around, cell) => {
      if (!search.isFalse(groups.members[cell])) for (const edge of around) search.watch(not(joins[edge]), cell);
    });
  }

  protected watch(cell: Cell): void {
    this.search.watch(this.members[cell], cell);
    this.search.watch(not(this.members[cell]), cell);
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
