import { type Board, type Cell, cellsWhere, type Grid, neighbours } from "@gp/grid";

/** Connected cells that are known to have one area, and the empty cells beside them. */
interface Fragment {
  readonly area: number;
  readonly cells: readonly Cell[];
  readonly exits: readonly Cell[];
}

/** Where the givens leave a place for each area. It keeps most variables from ever being made. */
export class Survey {
  /** The givens, and the cells that they are plainly forced to take. */
  readonly known: (number | null)[];
  private readonly adjacent: Grid<readonly Cell[]>;
  private readonly fragments: readonly Fragment[];
  private readonly empty: readonly Cell[];
  /** The flood that last reached each cell. */
  private readonly reachedAt: number[];
  private clock = 0;

  constructor(board: Board, givens: Grid<number | null>) {
    this.known = [...givens];
    this.adjacent = neighbours(board);
    this.reachedAt = new Array<number>(givens.length).fill(0);
    // The cells that one fragment takes may leave an earlier one a single exit. A third pass seldom finds more.
    this.growFragments();
    this.fragments = this.growFragments();
    this.empty = cellsWhere(this.known, (area) => area === null);
  }

  /** Visits the empty cells that a fragment of this area can reach, nearest first, for one fragment after another. */
  forEachInReach(area: number, visit: (cell: Cell, distance: number, origin: Cell) => void): void {
    for (const fragment of this.fragments) {
      if (fragment.area !== area || fragment.cells.length >= area) continue;
      const flood = ++this.clock;
      const reached = fragment.exits.filter((exit) => this.known[exit] === null);
      for (const exit of reached) this.reachedAt[exit] = flood;
      for (
        let distance = 1, visited = 0;
        distance <= area - fragment.cells.length && visited < reached.length;
        distance++
      ) {
        for (const end = reached.length; visited < end; visited++) {
          visit(reached[visited], distance, fragment.cells[0]);
          this.spread(reached[visited], flood, reached);
        }
      }
    }
  }

  /** Visits the empty cells where `least` of them hang together, beside no fragment of the `shunned` area. */
  forEachInRoom(least: number, shunned: number | undefined, visit: (cell: Cell) => void): void {
    const { reachedAt } = this;
    const flood = ++this.clock;
    for (const { area, exits } of this.fragments)
      if (area === shunned) for (const exit of exits) reachedAt[exit] = flood;
    for (const first of this.empty) {
      if (reachedAt[first] === flood) continue;
      reachedAt[first] = flood;
      const room = [first];
      for (let visited = 0; visited < room.length; visited++) this.spread(room[visited], flood, room);
      if (room.length >= least) for (const cell of room) visit(cell);
    }
  }

  private spread(cell: Cell, flood: number, reached: Cell[]): void {
    const { known, reachedAt } = this;
    const around = this.adjacent[cell];
    for (let place = 0; place < around.length; place++) {
      const next = around[place];
      if (known[next] !== null || reachedAt[next] === flood) continue;
      reachedAt[next] = flood;
      reached.push(next);
    }
  }

  /** Finds the fragments. One that is too small takes its only exit, again and again. */
  private growFragments(): Fragment[] {
    const { known, adjacent, reachedAt } = this;
    const start = this.clock;
    const fragments: Fragment[] = [];
    for (let first = 0; first < known.length; first++) {
      const area = known[first];
      if (area === null || reachedAt[first] > start) continue;
      const flood = ++this.clock;
      const cells = [first];
      const exits: Cell[] = [];
      reachedAt[first] = flood;
      for (let visited = 0; visited < cells.length; visited++) {
        for (const next of adjacent[cells[visited]]) {
          if (reachedAt[next] === flood || (known[next] !== null && known[next] !== area)) continue;
          reachedAt[next] = flood;
          (known[next] === null ? exits : cells).push(next);
        }
        if (visited + 1 < cells.length || cells.length >= area || exits.length !== 1) continue;
        known[exits[0]] = area;
        cells.push(exits[0]);
        exits.length = 0;
      }
      fragments.push({ area, cells, exits });
    }
    return fragments;
  }
}
