import type { Engine, Literal, Propagator, Search } from "@gp/engine";
import { type Board, type Cell, cellCount, edgesAround, type Grid, neighbours } from "@gp/grid";
import { GUARD_TAG } from "../statement.js";

/** The cells whose literal is true, which fall into connected groups. With `joins`, they connect only along those. */
export interface Groups {
  readonly board: Board;
  readonly members: Grid<Literal>;
  readonly joins?: readonly Literal[] | undefined;
}

/** Working space for floods. Nothing in it outlives a call, so the propagators of one board may share it. */
export class FloodSpace {
  /** Counts the floods. It never goes back, so nothing needs clearing. */
  clock = 0;
  readonly reachedAt: number[];
  readonly measuredAt: number[];
  /** The cells of the latest flood in the order reached, and for each the place in that order that it came from. */
  readonly reached: Cell[];
  readonly sources: number[];
  readonly behind: number[];
  readonly exits: Cell[];
  exitCount = 0;

  constructor(board: Board) {
    const perCell = (): number[] => new Array<number>(cellCount(board)).fill(0);
    this.reachedAt = perCell();
    this.measuredAt = perCell();
    this.reached = perCell();
    this.sources = perCell();
    this.behind = perCell();
    this.exits = perCell();
  }
}

/** Looks only around the cells that have changed, and little further than the area, so the grid's size costs nothing. */
export abstract class GroupBound implements Propagator {
  protected readonly members: Grid<Literal>;
  protected readonly joins: readonly Literal[] | undefined;
  protected readonly adjacent: Grid<readonly Cell[]>;
  protected readonly edgesAround: Grid<readonly number[]>;
  /** What was reached after this time has been looked at since the last change. */
  protected roundStart = 0;
  private readonly changed: Cell[] = [];
  private changes = 0;

  constructor(
    private readonly engine: Engine,
    protected readonly search: Search,
    protected readonly guard: Literal,
    { board, members, joins }: Groups,
    protected readonly area: number,
    protected readonly space: FloodSpace,
  ) {
    this.members = members;
    this.joins = joins;
    this.adjacent = neighbours(board);
    this.edgesAround = edgesAround(board);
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
   * The area of a member's group so far. Its exits, the undecided cells beside it, are left in the flood space.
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
