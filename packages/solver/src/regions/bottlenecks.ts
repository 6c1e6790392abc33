import { type Causes, type Literal, not, type Propagator, type Search } from "@gp/engine";
import { NO_NODE, SEED, SIDES, type TerritoryGraph } from "./territory-graph.js";

const LOST_TAG = -2;

/** Where every way from a held node to the seed passes through one node, that node is held too. */
export class Bottlenecks implements Propagator {
  /** When each node was last reached. The clock never goes back, so nothing needs clearing between walks. */
  private readonly reachedAt: number[];
  private clock = 0;
  /** For each node on the walk: the earliest node that its subtree touches, and a held node in that subtree. */
  private readonly earliest: number[];
  private readonly heldBelow: number[];
  private readonly nextSide: number[];
  private readonly stack: number[];
  /** For a node forced to be held: a held node that only it connects to the seed. */
  private readonly cutsOff: number[];
  /** The level at which each held node came, the seed apart. */
  private readonly heldLevels: number[] = [];

  constructor(
    private readonly search: Search,
    private readonly guard: Literal,
    private readonly graph: TerritoryGraph,
  ) {
    this.reachedAt = graph.perNode(0);
    this.cutsOff = graph.perNode(0);
    this.stack = graph.perNode(0);
    this.earliest = graph.perNode(0);
    this.heldBelow = graph.perNode(0);
    this.nextSide = graph.perNode(0);
    for (let node = 1; node < graph.holds.length; node++) {
      search.watch(graph.holds[node], node);
      search.watch(not(graph.holds[node]), LOST_TAG);
    }
  }

  notice(tag: number): void {
    if (tag > SEED) this.heldLevels.push(this.search.level);
  }

  undo(level: number): void {
    const { heldLevels } = this;
    while (heldLevels.length > 0 && heldLevels[heldLevels.length - 1] > level) heldLevels.pop();
  }

  propagate(): void {
    if (this.heldLevels.length > 0 && this.search.isTrue(this.guard) && !this.isInOnePiece()) this.walk();
  }

  private isInOnePiece(): boolean {
    const { search, reachedAt, stack } = this;
    const { holds, adjacent } = this.graph;
    const flood = ++this.clock;
    reachedAt[SEED] = flood;
    stack[0] = SEED;
    let count = 1;
    for (let next = 0; next < count; next++) {
      for (let side = SIDES * stack[next], end = side + SIDES; side < end; side++) {
        const node = adjacent[side];
        if (node === NO_NODE || reachedAt[node] === flood || !search.isTrue(holds[node])) continue;
        reachedAt[node] = flood;
        stack[count++] = node;
      }
    }
    return count > this.heldLevels.length;
  }

  private walk(): void {
    const { search, reachedAt, earliest, heldBelow, nextSide, stack } = this;
    const { holds, adjacent } = this.graph;
    const start = this.clock;
    stack[0] = this.reach(SEED);
    for (let depth = 0; depth >= 0; ) {
      const node = stack[depth];
      let child = NO_NODE;
      for (const end = SIDES * (node + 1); child === NO_NODE && nextSide[node] < end; ) {
        const next = adjacent[nextSide[node]++];
        if (next === NO_NODE) break;
        if (reachedAt[next] > start) earliest[node] = Math.min(earliest[node], reachedAt[next]);
        else if (!search.isFalse(holds[next])) child = next;
      }
      if (child !== NO_NODE) stack[++depth] = this.reach(child);
      else if (--depth > 0) {
        const parent = stack[depth];
        if (earliest[node] < earliest[parent]) earliest[parent] = earliest[node];
        if (heldBelow[node] === NO_NODE) continue;
        if (heldBelow[parent] === NO_NODE) heldBelow[parent] = heldBelow[node];
        if (earliest[node] < reachedAt[parent] || search.isTrue(holds[parent])) continue;
        this.cutsOff[parent] = heldBelow[node];
        search.implyLazily(holds[parent], parent);
      }
    }
  }

  private reach(node: number): number {
    this.reachedAt[node] = this.earliest[node] = ++this.clock;
    this.heldBelow[node] = this.search.isTrue(this.graph.holds[node]) ? node : NO_NODE;
    this.nextSide[node] = SIDES * node;
    return node;
  }

  explain(literal: Literal, gate: number, causes: Causes): void {
    this.graph.explainWall(this.search, literal, this.cutsOff[gate], gate, causes);
    causes.push(this.graph.holds[this.cutsOff[gate]]);
    causes.push(this.guard);
  }
}
