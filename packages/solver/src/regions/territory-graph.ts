import { type Causes, type Literal, not, type Search } from "@gp/engine";
import { cellCount, neighbours, perSize, type Size } from "@gp/grid";
import type { Territory } from "./partition.js";

export const NO_NODE = -1;
export const SEED = 0;
export const SIDES = 4;

/** Lent to one territory at a time, and handed back blank. */
const nodesByCell = perSize((size) => new Int32Array(cellCount(size)).fill(NO_NODE));

/** A territory as its propagators see it. A node is a place in its list of cells. */
export class TerritoryGraph {
  readonly holds: readonly Literal[];
  /** Each node has four slots, of which its neighbours fill the first. */
  readonly adjacent: number[];
  private readonly floodedAt: number[];
  private clock = 0;
  private readonly waiting: number[];

  constructor(size: Size, { cells, holds }: Territory) {
    this.holds = holds;
    this.floodedAt = this.perNode(0);
    this.waiting = this.perNode(0);
    this.adjacent = new Array<number>(SIDES * cells.length).fill(NO_NODE);
    const nodes = nodesByCell(size);
    const around = neighbours(size);
    for (let node = 0; node < cells.length; node++) nodes[cells[node]] = node;
    for (let node = 0; node < cells.length; node++) {
      let side = SIDES * node;
      for (const cell of around[cells[node]]) if (nodes[cell] !== NO_NODE) this.adjacent[side++] = nodes[cell];
    }
    for (const cell of cells) nodes[cell] = NO_NODE;
  }

  perNode(value: number): number[] {
    return new Array<number>(this.holds.length).fill(value);
  }

  /**
   * Lists lost nodes that, before `literal` was set, left no way from the seed to `stranded` except through `gate`.
   * Of the wall around the seed's side, only the part that faces `stranded` is needed.
   */
  explainWall(search: Search, literal: Literal, stranded: number, gate: number, causes: Causes): void {
    const { holds, adjacent, floodedAt, waiting } = this;
    const seedSide = ++this.clock;
    const wall = ++this.clock;
    for (let count = this.startFlood(SEED, gate, seedSide); count > 0; ) {
      for (let side = SIDES * waiting[--count], end = side + SIDES; side < end; side++) {
        const node = adjacent[side];
        if (node === NO_NODE || floodedAt[node] >= seedSide) continue;
        const isLost = search.heldBefore(not(holds[node]), literal);
        floodedAt[node] = isLost ? wall : seedSide;
        if (!isLost) waiting[count++] = node;
      }
    }
    const farSide = ++this.clock;
    for (let count = this.startFlood(stranded, gate, farSide); count > 0; ) {
      for (let side = SIDES * waiting[--count], end = side + SIDES; side < end; side++) {
        const node = adjacent[side];
        if (node === NO_NODE || floodedAt[node] === farSide) continue;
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
