import { type Causes, type Literal, not, type Propagator, type Search } from "@gp/engine";
import { cellCount, neighbours, perSize, type Size } from "@gp/grid";
import { GUARD_TAG, type Model } from "./model.js";
import type { Territory } from "./partition.js";

const NO_NODE = -1;
const SEED = 0;
const SIDES = 4;

/** Lent to one territory at a time, and handed back blank. */
const nodesByCell = perSize((size) => new Int32Array(cellCount(size)).fill(NO_NODE));

/** The territory holds its seed, and each cell that it holds is connected to the seed through others. */
export function requireRooted(model: Model, size: Size, territory: Territory): void {
  const { holds } = territory;
  const adjacent = adjacentNodes(size, territory);
  model.require(holds[SEED]);
  // The propagator would find these too, but only one way round: clauses also force a cell's last neighbour.
  for (let node = 1; node < holds.length; node++) {
    const beside: Literal[] = [];
    for (let side = SIDES * node; side < SIDES * (node + 1) && adjacent[side] !== NO_NODE; side++) {
      beside.push(holds[adjacent[side]]);
    }
    model.impliesAny(holds[node], beside);
  }
  model.propagator((search, guard) => new Rooted(search, guard, holds, adjacent));
}

/** A node is a place in the territory's list. Each has four slots, of which its neighbours fill the first. */
function adjacentNodes(size: Size, { cells }: Territory): number[] {
  const nodes = nodesByCell(size);
  const around = neighbours(size);
  const adjacent = new Array<number>(SIDES * cells.length).fill(NO_NODE);
  for (let node = 0; node < cells.length; node++) nodes[cells[node]] = node;
  for (let node = 0; node < cells.length; node++) {
    let side = SIDES * node;
    for (const cell of around[cells[node]]) if (nodes[cell] !== NO_NODE) adjacent[side++] = nodes[cell];
  }
  for (const cell of cells) nodes[cell] = NO_NODE;
  return adjacent;
}

/**
 * Keeps a tree that leads from every node that may still be held to the seed. When a node is lost, only those below
 * it look for a new parent, and those that find none are lost too. They keep their old parents, which serve again
 * once the search has gone back, so the tree is never undone.
 */
class Rooted implements Propagator {
  private readonly parents: number[];
  /** The repair at which each node last lost its way to the seed; 0 once it has found another. */
  private readonly orphanedAt: number[];
  private readonly floodedAt: number[];
  private clock = 0;
  private readonly lost: number[] = [];
  private needsTree = false;

  constructor(
    private readonly search: Search,
    private readonly guard: Literal,
    private readonly holds: readonly Literal[],
    private readonly adjacent: readonly number[],
  ) {
    this.parents = new Array<number>(holds.length).fill(NO_NODE);
    this.orphanedAt = new Array<number>(holds.length).fill(0);
    this.floodedAt = new Array<number>(holds.length).fill(0);
    for (let node = 1; node < holds.length; node++) search.watch(not(holds[node]), node);
  }

  notice(tag: number): void {
    if (tag === GUARD_TAG) this.needsTree = true;
    else this.lost.push(tag);
  }

  undo(): void {
    this.needsTree = false;
    if (this.lost.length > 0) this.lost.length = 0;
  }

  propagate(): void {
    if (this.search.isTrue(this.guard)) {
      this.clock++;
      const orphans = this.needsTree ? this.orphanAll() : this.orphansOfLost();
      if (orphans.length > 0) this.repair(orphans);
    }
    this.undo();
  }

  private orphanAll(): number[] {
    const { search, holds, orphanedAt, clock } = this;
    const orphans: number[] = [];
    for (let node = 1; node < holds.length; node++) {
      if (search.isFalse(holds[node])) continue;
      orphanedAt[node] = clock;
      orphans.push(node);
    }
    return orphans;
  }

  private orphansOfLost(): number[] {
    const { search, holds, adjacent, parents, orphanedAt, clock, lost } = this;
    const lostCount = lost.length;
    for (let next = 0; next < lost.length; next++) {
      const node = lost[next];
      for (let side = SIDES * node; side < SIDES * (node + 1); side++) {
        const child = adjacent[side];
        if (child === NO_NODE || parents[child] !== node || search.isFalse(holds[child])) continue;
        orphanedAt[child] = clock;
        lost.push(child);
      }
    }
    return lost.slice(lostCount);
  }

  private repair(orphans: readonly number[]): void {
    const { search, holds, adjacent, parents, orphanedAt, clock } = this;
    const adopted: number[] = [];
    for (const node of orphans) {
      for (let side = SIDES * node; side < SIDES * (node + 1); side++) {
        const parent = adjacent[side];
        if (parent === NO_NODE || orphanedAt[parent] === clock || search.isFalse(holds[parent])) continue;
        parents[node] = parent;
        adopted.push(node);
        break;
      }
    }
    for (const node of adopted) orphanedAt[node] = 0;
    for (let next = 0; next < adopted.length; next++) {
      const node = adopted[next];
      for (let side = SIDES * node; side < SIDES * (node + 1); side++) {
        const child = adjacent[side];
        if (child === NO_NODE || orphanedAt[child] !== clock) continue;
        parents[child] = node;
        orphanedAt[child] = 0;
        adopted.push(child);
      }
    }
    if (adopted.length === orphans.length) return;
    for (const node of orphans) if (orphanedAt[node] === clock) search.implyLazily(not(holds[node]), node);
  }

  /** The causes are the wall around the nodes that were cut off together with this one. */
  explain(_literal: Literal, subject: number, causes: Causes): void {
    const { holds, adjacent, orphanedAt, floodedAt } = this;
    const flood = ++this.clock;
    const inside = [subject];
    floodedAt[subject] = flood;
    for (let next = 0; next < inside.length; next++) {
      for (let side = SIDES * inside[next]; side < SIDES * (inside[next] + 1); side++) {
        const node = adjacent[side];
        if (node === NO_NODE || floodedAt[node] === flood) continue;
        floodedAt[node] = flood;
        if (orphanedAt[node] === orphanedAt[subject]) inside.push(node);
        else causes.push(not(holds[node]));
      }
    }
    causes.push(this.guard);
  }
}
