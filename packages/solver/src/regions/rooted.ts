import { type Causes, type Literal, not, type Propagator, type Search } from "@gp/engine";
import type { Board } from "@gp/grid";
import type { Model } from "../model.js";
import { GUARD_TAG } from "../statement.js";
import { Bottlenecks } from "./bottlenecks.js";
import type { Territory } from "./partition.js";
import { graphMaker, NO_NODE, SEED, type TerritoryGraph } from "./territory-graph.js";

/** The territory holds its seed, and each cell that it holds is connected to the seed through others. */
export function requireRooted(model: Model, size: Board, territory: Territory): void {
  requireRootedGraph(model, graphMaker(size)(territory));
}

export function requireRootedGraph(model: Model, graph: TerritoryGraph): void {
  const { holds, starts, adjacent } = graph;
  model.require(holds[SEED]);
  // The propagators would find these too, but clauses act sooner and explain more briefly.
  for (let node = 1; node < holds.length; node++) {
    const beside: Literal[] = [];
    for (let side = starts[node]; side < starts[node + 1]; side++) beside.push(holds[adjacent[side]]);
    model.impliesAny(holds[node], beside);
  }
  model.propagator((search, guard) => new Rooted(search, guard, graph));
  model.propagator((search, guard) => new Bottlenecks(search, guard, graph, holds));
}

/**
 * Keeps a tree that leads from every node that may still be held to the seed. When a node is lost, only those below
 * it look for a new parent, and those that find none are lost too. They keep their old parents, which serve again
 * once the search has gone back, so the tree is never undone.
 */
export class Rooted implements Propagator {
  protected readonly parents: number[];
  /** The repair at which each node last lost its way to the seed; 0 once it has found another. */
  private readonly orphanedAt: number[];
  private clock = 0;
  /** Nodes that have been lost, or have lost the link to their parent. */
  protected readonly lost: number[] = [];
  private needsTree = false;

  /** Where ways can be shut, `links` has a literal for each entry of the graph's `adjacent`. */
  constructor(
    protected readonly search: Search,
    private readonly guard: Literal,
    protected readonly graph: TerritoryGraph,
    protected readonly links?: readonly Literal[],
  ) {
    this.parents = graph.perNode(NO_NODE);
    this.orphanedAt = graph.perNode(0);
    for (let node = 1; node < graph.holds.length; node++) search.watch(not(graph.holds[node]), node);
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
    const { search, orphanedAt, clock } = this;
    const { holds } = this.graph;
    const orphans: number[] = [];
    for (let node = 1; node < holds.length; node++) {
      if (search.isFalse(holds[node])) continue;
      orphanedAt[node] = clock;
      orphans.push(node);
    }
    return orphans;
  }

  private orphansOfLost(): number[] {
    const { holds, starts, adjacent } = this.graph;
    const { search, parents, orphanedAt, clock, lost } = this;
    const orphans: number[] = [];
    for (let next = 0; next < lost.length; next++) {
      const node = lost[next];
      if (!search.isFalse(holds[node])) {
        if (orphanedAt[node] === clock) continue;
        orphanedAt[node] = clock;
        orphans.push(node);
      }
      for (let side = starts[node], end = starts[node + 1]; side < end; side++) {
        const child = adjacent[side];
        if (parents[child] === node && !search.isFalse(holds[child])) lost.push(child);
      }
    }
    return orphans;
  }

  private repair(orphans: readonly number[]): void {
    const { holds, starts, adjacent } = this.graph;
    const { search, parents, orphanedAt, clock, links } = this;
    const adopted: number[] = [];
    for (const node of orphans) {
      for (let side = starts[node], end = starts[node + 1]; side < end; side++) {
        const parent = adjacent[side];
        if (orphanedAt[parent] === clock || search.isFalse(holds[parent]) || (links && search.isFalse(links[side])))
          continue;
        parents[node] = parent;
        adopted.push(node);
        break;
      }
    }
    for (const node of adopted) orphanedAt[node] = 0;
    for (let next = 0; next < adopted.length; next++) {
      const node = adopted[next];
      for (let side = starts[node], end = starts[node + 1]; side < end; side++) {
        const child = adjacent[side];
        if (orphanedAt[child] !== clock || (links && search.isFalse(links[side]))) continue;
        parents[child] = node;
        orphanedAt[child] = 0;
        adopted.push(child);
      }
    }
    if (adopted.length === orphans.length) return;
    for (const node of orphans) if (orphanedAt[node] === clock) search.implyLazily(not(holds[node]), node);
  }

  explain(literal: Literal, node: number, causes: Causes): void {
    this.graph.explainWall(this.search, literal, node, NO_NODE, causes);
    causes.push(this.guard);
  }
}
