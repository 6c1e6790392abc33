import { type Cell, type Grid, neighbours, type Size } from "@gp/grid";

/** A pocket that is any larger nearly always has room for some hidden region. */
const LARGEST_POCKET = 4;

/**
 * Follows the plainest steps in a grid of regions that are numbered with their areas, where equal ones never meet. As it
 * is told the solution it need only prove cells, which is far quicker than to build a model and probe it.
 */
export class PlainAreas {
  private readonly adjacent: Grid<readonly Cell[]>;
  private areas: Grid<number> = [];
  /** By cell: its area, once that is proved, or else 0. */
  private readonly known: Int32Array;
  /** By proved cell: the proved cells of its region that hang together with it. */
  private readonly groups: Cell[][] = [];
  private readonly seenAt: Float64Array;
  private floods = 0;
  private readonly queue: Int32Array;

  constructor(size: Size) {
    this.adjacent = neighbours(size);
    const { length } = this.adjacent;
    [this.known, this.queue, this.seenAt] = [new Int32Array(length), new Int32Array(length), new Float64Array(length)];
  }

  /** Starts afresh from the givens. */
  begin(areas: Grid<number>, givens: readonly Cell[]): void {
    this.areas = areas;
    this.known.fill(0);
    for (const cell of givens) this.prove(cell);
  }

  prove(cell: Cell): void {
    const { known, groups } = this;
    known[cell] = this.areas[cell];
    let group = [cell];
    groups[cell] = group;
    for (const next of this.adjacent[cell]) {
      if (known[next] !== known[cell] || groups[next] === group) continue;
      const joined = groups[next];
      for (const member of group) {
        joined.push(member);
        groups[member] = joined;
      }
      group = joined;
    }
  }

  /** Takes all the steps that there are, and gives those of the cells that are still open. */
  settle(cells: readonly Cell[]): Cell[] {
    const { known } = this;
    for (let open = cells; ; ) {
      const left: Cell[] = [];
      for (const cell of open) {
        if (known[cell] !== 0) continue;
        if (this.isWayOut(cell) || this.hasOneArea(cell)) this.prove(cell);
        else left.push(cell);
      }
      if (left.length === open.length) return left;
      open = left;
    }
  }

  /** A group beside the cell would have too little room without it. */
  private isWayOut(cell: Cell): boolean {
    const area = this.areas[cell];
    for (const next of this.adjacent[cell])
      if (this.known[next] === area && !this.hasRoom(this.groups[next], area, cell)) return true;
    return false;
  }

  /** The open cells that hang together with one, if they are few. */
  private smallPocketAt(cell: Cell): Int32Array | undefined {
    const { known, adjacent, queue, seenAt } = this;
    const flood = ++this.floods;
    seenAt[cell] = flood;
    queue[0] = cell;
    let count = 1;
    for (let place = 0; place < count; place++) {
      for (const next of adjacent[queue[place]]) {
        if (known[next] !== 0 || seenAt[next] === flood) continue;
        if (count === LARGEST_POCKET) return undefined;
        seenAt[next] = flood;
        queue[count++] = next;
      }
    }
    return queue.slice(0, count);
  }

  private hasOneArea(cell: Cell): boolean {
    const { known, adjacent } = this;
    const pocket = this.smallPocketAt(cell);
    if (!pocket) return false;
    const rivals = new Set<number>();
    for (const member of pocket)
      for (const next of adjacent[member])
        if (known[next] > 0 && this.groups[next].length < known[next]) rivals.add(known[next]);
    // Two cells by themselves cannot both be ones.
    const least = pocket.length === 2 && rivals.size === 0 ? 2 : 1;
    for (let area = least; area <= pocket.length; area++) rivals.add(area);
    rivals.delete(this.areas[cell]);
    for (const area of rivals) if (this.fits(cell, area, [], 1) && this.hasRoom([cell], area, -1)) return false;
    return true;
  }

  /** Whether an open cell, so many `steps` from a group, could join it and not make too large a region of what is beside it. */
  private fits(cell: Cell, area: number, group: readonly Cell[], steps: number): boolean {
    const { known, groups } = this;
    let largest = 0;
    for (const next of this.adjacent[cell])
      if (known[next] === area && groups[next] !== group) largest = Math.max(largest, groups[next].length);
    return group.length + steps + largest <= area;
  }

  private hasRoom(group: readonly Cell[], area: number, barred: Cell): boolean {
    const { known, adjacent, queue, seenAt } = this;
    const flood = ++this.floods;
    let count = 0;
    for (const cell of group) {
      seenAt[cell] = flood;
      queue[count++] = cell;
    }
    // Past a proved cell the steps are no longer counted, as its group must not count twice.
    let [steps, layerEnd, isClear] = [1, count, true];
    for (let place = 0; place < count && count < area; place++) {
      if (place === layerEnd) [steps, layerEnd] = [steps + 1, count];
      for (const next of adjacent[queue[place]]) {
        if (seenAt[next] === flood || next === barred) continue;
        seenAt[next] = flood;
        if (known[next] === area) isClear = false;
        else if (known[next] !== 0 || !this.fits(next, area, group, isClear ? steps : 1)) continue;
        queue[count++] = next;
      }
    }
    return count >= area;
  }
}
