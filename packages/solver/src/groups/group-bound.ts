import type { Engine, Literal, Propagator, Search } from "@gp/engine";
import { type Cell, cellCount, edgesAround, type Grid, neighbours, perSize, type Size } from "@gp/grid";
import { GUARD_TAG } from "../statement.js";

/** The cells whose literal is true, which fall into connected groups. */
export interface Groups {
  readonly size: Size;
  readonly members: Grid<Literal>;
  readonly joins?: readonly Literal[];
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
export abstract class GroupBound implements Propagator {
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
