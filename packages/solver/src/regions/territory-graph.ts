import { type Causes, type Literal, not, type Search } from "@gp/engine";
import { type Board, cellCount, neighbours } from "@gp/grid";
import type { Territory } from "./partition.js";

export const NO_NODE = -1;
export const SEED = 0;

/** Makes the graphs of one board's territories. They share its index of cells, so each costs only its own size. */
export function graphMaker(board: Board): (territory: Territory) => TerritoryGraph {
  const around = neighbours(board);
  const nodes = new Array<number>(cellCount(board)).fill(NO_NODE);
  return ({ cells, holds }) => {
    const starts = new Array<number>(cells.length + 1).fill(0);
    const adjacent: number[] = [];
    for (let node = 0; node < cells.length; node++) nodes[cells[node]] = node;
    for (let node = 0; node < cells.length; node++) {
      for (const cell of around[cells[node]]) if (nodes[cell] !== NO_NODE) adjacent.push(nodes[cell]);
      starts[node + 1] = adjacent.length;
    }
    for (const cell of cells) nodes[cell] = NO_NODE;
    return new TerritoryGraph(holds, starts, adjacent);
  };
}

/** A territory as its propagators see it. A node is a place in its list of cells. */
export class TerritoryGraph {
  private readonly floodedAt: number[];
  private clock = 0;
  private readonly waiting: number[];

  /** A node's neighbours stand in `adjacent`, from its own start up to that of the next node. */
  constructor(
    readonly holds: readonly Literal[],
    readonly starts: readonly number[],
    readonly adjacent: readonly number[],
  ) {
    this.floodedAt = this.perNode(0);
    this.waiting = this.perNode(0);
  }

  neighbours(): number[][] {
    return this.holds.map((_, node) => this.adjacent.slice(this.starts[node], this.starts[node + 1]));
  }

  perNode(value: number): number[] {
    return new Array<number>(this.holds.length).fill(value);
  }

  /**
   * Lists lost nodes that, before `literal` was set, left no way from the seed to `stranded` except through `gate`.
   * Of the wall around the seed's side, only the part that faces `stranded` is needed.
   */
  explainWall(search: Search, literal: Literal, stranded: number, gate: number, causes: Causes): void {
    const { holds, starts, adjacent, floodedAt, waiting } = this;
    const seedSide = ++this.clock;
    const wall = ++this.clock;
    for (let count = this.startFlood(SEED, gate, seedSide); count > 0; ) {
      const from = waiting[--count];
      for (let side = starts[from], end = starts[from + 1]; side < end; side++) {
        const node = adjacent[side];
        if (floodedAt[node] >= seedSide) continue;
        const isLost = search.heldBefore(not(holds[node]), literal);
        floodedAt[node] = isLost ? wall : seedSide;
        if (!isLost) waiting[count++] = node;
      }
    }
    const farSide = ++this.clock;
    for (let count = this.startFlood(stranded, gate, farSide); count > 0; ) {
      const from = waiting[--count];
      for (let side = starts[from], end = starts[from + 1]; side < end; side++) {
        const node = adjacent[side];
        if (floodedAt[node] === farSide) continue;
        if (floodedAt[node] === wall) causes.push(not(holds[node]));
        else waiting[count++] = node;
        floodedAt[node] = farSide;
      }
    }
  }

  /** Returns how many nodes are waiting. */
  private startFlood(source: number, gate: number, mark: number): number {
    if (gate !== NO_NODE) this.floodedAt[gate] = mark;
    this.floodedAt[source] = mark;
    this.waiting[0] = source;
    return 1;
  }
}
