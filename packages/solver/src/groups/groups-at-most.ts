import { type Causes, type Literal, not } from "@gp/engine";
import type { Board, Cell, Grid } from "@gp/grid";
import type { Model } from "../model.js";
import { GUARD_TAG } from "../statement.js";
import { FloodSpace, GroupBound, type Groups } from "./group-bound.js";

/** Every connected group of cells whose literal is true has at most `area` cells. */
export function requireGroupsAtMost(model: Model, board: Board, members: Grid<Literal>, area: number): void {
  boundAbove(model, { board, members }, area, new FloodSpace(board));
}

export function boundAbove(model: Model, groups: Omit<Groups, "joins">, area: number, space: FloodSpace): void {
  model.propagator((search, guard) => new AtMost(model.engine, search, guard, groups, area, space));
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
