import { type Causes, type Literal, not, type Propagator, type Search, TRUE } from "@gp/engine";
import { edgesAround, type Grid, neighbours, type Size } from "@gp/grid";
import { connectedWords } from "./connected-words.js";
import type { Model } from "./model.js";

/** Nodes that may be present, and links between them that may be open. */
export interface Graph {
  readonly present: readonly Literal[];
  readonly neighbours: readonly (readonly number[])[];
  /** Where links can close: for each node, the index into `open` of the link to each of its neighbours. */
  readonly links?: { readonly around: readonly (readonly number[])[]; readonly open: readonly Literal[] };
}

/** The cells whose literal is true form one group, or there are none. With `joins`, they connect only along those. */
export function requireConnected(model: Model, size: Size, present: Grid<Literal>, joins?: readonly Literal[]): void {
  const links = joins && { around: edgesAround(size), open: joins };
  const graph = { present, neighbours: neighbours(size), links };
  model.instance(
    () => connectedWords(graph, model.nounOf(present)),
    () => requireConnectedGraph(model, graph),
  );
}

/** The nodes that are present form one group, or there are none. */
export function requireConnectedGraph(model: Model, graph: Graph): void {
  const growth = graph.links ? REST_GROWTH_WITH_LINKS : REST_GROWTH;
  // Hints ask what follows at once, and the answer must not depend on when the last walk was.
  const restGrowth = model.ledger ? 0 : growth;
  model.instance(
    () => ({ name: "the rule that all is connected", isScattered: true }),
    () => model.propagator((search, guard) => new Connected(search, guard, graph, restGrowth)),
  );
}

/** A walk costs far more than a decision, so each one that finds no conflict puts the next off by this much more. */
const REST_GROWTH = 0.25;
/** Where links are decided one by one, there are more decisions, and fewer of them cut anything off. */
const REST_GROWTH_WITH_LINKS = 2;

const NO_NODE = -1;
const UNREACHED = 0;
/** Later than any node is reached, so that it needs no test of its own. */
const ABSENT = 2 ** 30 - 1;

/**
 * One depth-first walk from a present node finds what it cannot reach, which must be absent, and the cut nodes with
 * something present behind them, which must be present. Either is explained by the wall around the far side.
 */
class Connected implements Propagator {
  readonly isSlow = true;
  /** When the walk reached each node. An explanation's flood stamps it with a negative number instead. */
  private readonly reachedAt: number[];
  /** For each node: a present node in its subtree, itself included. */
  private readonly presentBelow: number[];
  /** For a node forced to be present: a present node that only it connects to the rest. */
  private readonly cutsOff: number[];
  /** For each node on the walk's path: itself, its next neighbour, and the earliest node that its subtree touches. */
  private readonly stack: number[];
  private floods = 0;
  private rest = 0;
  private chancesPassed = 0;

  constructor(
    private readonly search: Search,
    private readonly guard: Literal,
    private readonly graph: Graph,
    private readonly restGrowth: number,
  ) {
    const perNode = (count: number): number[] => new Array<number>(count * graph.present.length).fill(0);
    this.reachedAt = perNode(1);
    this.presentBelow = perNode(1);
    this.cutsOff = perNode(1);
    this.stack = perNode(3);
    for (const literal of graph.present) search.watchBoth(literal);
    for (const literal of graph.links?.open ?? []) search.watch(not(literal));
  }

  propagate(): void {
    if (this.chancesPassed++ + 1 > this.rest) this.check();
  }

  check(): void {
    const { search, reachedAt, presentBelow } = this;
    const { present } = this.graph;
    this.chancesPassed = 0;
    if (!search.isTrue(this.guard)) return;
    let root = NO_NODE;
    let possible = 0;
    for (let node = present.length - 1; node >= 0; node--) {
      const isAbsent = search.isFalse(present[node]);
      reachedAt[node] = isAbsent ? ABSENT : UNREACHED;
      if (isAbsent) continue;
      possible++;
      presentBelow[node] = search.isTrue(present[node]) ? node : NO_NODE;
      if (presentBelow[node] === node) root = node;
    }
    if (root !== NO_NODE && this.walk(root) < possible) {
      for (let node = 0; node < present.length && !search.failed; node++) {
        if (reachedAt[node] === UNREACHED) search.implyLazily(not(present[node]), 2 * node);
      }
    }
    this.rest = search.failed ? 0 : this.rest + this.restGrowth;
  }

  /** Forces the cut nodes, and returns how many nodes it reached. */
  private walk(root: number): number {
    const { search, reachedAt, presentBelow, stack } = this;
    const { present, neighbours, links } = this.graph;
    let clock = 1;
    reachedAt[root] = clock;
    for (let node = root, place = 0, earliest = clock, height = 0; ; ) {
      const around = neighbours[node];
      let child = NO_NODE;
      for (; child === NO_NODE && place < around.length; place++) {
        const reached = reachedAt[around[place]];
        if (reached >= earliest || (links && search.isFalse(links.open[links.around[node][place]]))) continue;
        if (reached === UNREACHED) child = around[place];
        else earliest = reached;
      }
      if (child !== NO_NODE) {
        stack[height++] = node;
        stack[height++] = place;
        stack[height++] = earliest;
        node = child;
        place = 0;
        earliest = reachedAt[child] = ++clock;
        continue;
      }
      if (height === 0) return clock;
      const behind = presentBelow[node];
      const earliestBelow = earliest;
      earliest = Math.min(earliestBelow, stack[--height]);
      place = stack[--height];
      node = stack[--height];
      if (behind === NO_NODE || presentBelow[node] === node) continue;
      presentBelow[node] = behind;
      if (earliestBelow < reachedAt[node] || search.isTrue(present[node])) continue;
      this.cutsOff[node] = behind;
      search.implyLazily(present[node], 2 * node + 1);
      if (search.failed) return clock;
    }
  }

  /** The hint is twice the node, plus 1 if it was forced to be present. */
  explain(literal: Literal, hint: number, causes: Causes): void {
    const { search, reachedAt, stack } = this;
    const { present, neighbours, links } = this.graph;
    const subject = hint >> 1;
    const source = hint & 1 ? this.cutsOff[subject] : subject;
    const flooded = --this.floods;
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
