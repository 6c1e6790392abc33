import { type Causes, type Literal, not, type Propagator, type Search, TRUE } from "@gp/engine";
import { edgesAround, type Grid, neighbours, type Size } from "@gp/grid";
import type { Model } from "./model.js";

/** Nodes that may be present, and links between them that may be open. */
export interface Graph {
  readonly present: readonly Literal[];
  readonly neighbours: readonly (readonly number[])[];
  /** Where links can close: for each node, the index into `open` of the link to each of its neighbours. */
  readonly links?: { readonly around: readonly (readonly number[])[]; readonly open: readonly Literal[] };
}

export interface ConnectedOptions {
  /** Looks only at every so many chances, for a rule that seldom decides anything. */
  readonly every?: number;
}

/** The cells whose literal is true form one group, or there are none. With `joins`, they connect only along those. */
export function requireConnected(
  model: Model,
  size: Size,
  present: Grid<Literal>,
  { joins, ...options }: ConnectedOptions & { readonly joins?: readonly Literal[] } = {},
): void {
  const links = joins && { around: edgesAround(size), open: joins };
  requireConnectedGraph(model, { present, neighbours: neighbours(size), links }, options);
}

/** The nodes that are present form one group, or there are none. */
export function requireConnectedGraph(model: Model, graph: Graph, { every = 1 }: ConnectedOptions = {}): void {
  model.propagator((search, guard) => new Connected(search, guard, graph, every));
}

const NO_NODE = -1;

/**
 * One depth-first walk from a present node finds what it cannot reach, which must be absent, and the cut nodes with
 * something present behind them, which must be present. Either is explained by the wall around the far side.
 */
class Connected implements Propagator {
  /** When each node was last reached. The clock never goes back, so nothing needs clearing between walks. */
  private readonly reachedAt: number[];
  private clock = 0;
  /** For each node on the walk: the earliest node that its subtree touches, and a present node in that subtree. */
  private readonly earliest: number[];
  private readonly presentBelow: number[];
  private readonly nextNeighbour: number[];
  /** For a node forced to be present: a present node that only it connects to the rest. */
  private readonly cutsOff: number[];
  private readonly stack: number[];
  private chances = 0;

  constructor(
    private readonly search: Search,
    private readonly guard: Literal,
    private readonly graph: Graph,
    private readonly every: number,
  ) {
    const perNode = (): number[] => new Array<number>(graph.present.length).fill(0);
    this.reachedAt = perNode();
    this.earliest = perNode();
    this.presentBelow = perNode();
    this.nextNeighbour = perNode();
    this.cutsOff = perNode();
    this.stack = perNode();
    for (const literal of graph.present) {
      search.watch(literal);
      search.watch(not(literal));
    }
    for (const literal of graph.links?.open ?? []) search.watch(not(literal));
  }

  propagate(): void {
    if (++this.chances % this.every === 0) this.walk();
  }

  check(): void {
    if (this.every > 1) this.walk();
  }

  private walk(): void {
    const { search, reachedAt, earliest, presentBelow, nextNeighbour, stack } = this;
    const { present, neighbours, links } = this.graph;
    const root = search.isTrue(this.guard) ? present.findIndex((literal) => search.isTrue(literal)) : NO_NODE;
    if (root === NO_NODE) return;
    const start = this.clock;
    let depth = 0;
    stack[0] = this.reach(root);
    while (depth >= 0) {
      const node = stack[depth];
      const around = neighbours[node];
      if (nextNeighbour[node] < around.length) {
        const place = nextNeighbour[node]++;
        const next = around[place];
        if (search.isFalse(present[next]) || (links && search.isFalse(links.open[links.around[node][place]]))) continue;
        if (reachedAt[next] <= start) stack[++depth] = this.reach(next);
        else if (reachedAt[next] < earliest[node]) earliest[node] = reachedAt[next];
      } else if (--depth >= 0) {
        const parent = stack[depth];
        if (earliest[node] < earliest[parent]) earliest[parent] = earliest[node];
        if (presentBelow[node] === NO_NODE) continue;
        presentBelow[parent] = presentBelow[node];
        if (earliest[node] < reachedAt[parent] || search.isTrue(present[parent])) continue;
        this.cutsOff[parent] = presentBelow[node];
        search.implyLazily(present[parent], 2 * parent + 1);
        if (search.failed) return;
      }
    }
    for (let node = 0; node < present.length && !search.failed; node++) {
      if (reachedAt[node] <= start) search.implyLazily(not(present[node]), 2 * node);
    }
  }

  private reach(node: number): number {
    this.reachedAt[node] = this.earliest[node] = ++this.clock;
    this.presentBelow[node] = this.search.isTrue(this.graph.present[node]) ? node : NO_NODE;
    this.nextNeighbour[node] = 0;
    return node;
  }

  /** The hint is twice the node, plus 1 if it was forced to be present. */
  explain(literal: Literal, hint: number, causes: Causes): void {
    const { search, reachedAt, stack } = this;
    const { present, neighbours, links } = this.graph;
    const subject = hint >> 1;
    const source = hint & 1 ? this.cutsOff[subject] : subject;
    const flooded = ++this.clock;
    reachedAt[subject] = reachedAt[source] = flooded;
    stack[0] = source;
    for (let waiting = 1; waiting > 0; ) {
      const node = stack[--waiting];
      const around = neighbours[node];
      for (let place = 0; place < around.length; place++) {
        const next = around[place];
        if (reachedAt[next] === flooded) continue;
        const link = links ? links.open[links.around[node][place]] : TRUE;
        if (search.heldBefore(not(link), literal)) {
          causes.push(not(link));
          continue;
        }
        reachedAt[next] = flooded;
        if (search.heldBefore(not(present[next]), literal)) causes.push(not(present[next]));
        else stack[waiting++] = next;
      }
    }
    if (source !== subject) causes.push(present[source]);
    const beyond = present.findIndex((each, node) => reachedAt[node] !== flooded && search.heldBefore(each, literal));
    causes.push(present[beyond]);
    causes.push(this.guard);
  }
}
