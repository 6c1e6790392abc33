import { type Causes, type Literal, not, type Propagator, type Search, TRUE } from "@gp/engine";
import { type Board, type CutListener, CutWalk, edgesAround, type Grid, neighbours } from "@gp/grid";
import type { Model } from "../model.js";

/** Nodes that may be present, and links between them that may be open. */
export interface Graph {
  readonly present: readonly Literal[];
  readonly neighbours: readonly (readonly number[])[];
  /** Where links can close: for each node, the index into `open` of the link to each of its neighbours. */
  readonly links?: { readonly around: readonly (readonly number[])[]; readonly open: readonly Literal[] };
}

/** The cells whose literal is true form one group, or there are none. With `joins`, they connect only along those. */
export function requireConnected(model: Model, board: Board, present: Grid<Literal>, joins?: readonly Literal[]): void {
  const links = joins && { around: edgesAround(board), open: joins };
  const graph = { present, neighbours: neighbours(board), links };
  model.instance(
    () => model.teaching.connection.connectedWords(graph, model.nounOf(present)),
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

/**
 * One walk from a present node finds what it cannot reach, which must be absent, and the cut nodes with something
 * present behind them, which must be present. Either is explained by the wall around the far side.
 */
export class Connected implements Propagator, CutListener {
  readonly isSlow = true;
  readonly isShut: CutListener["isShut"];
  private readonly walk: CutWalk;
  /** For a node forced to be present: a present node that only it connects to the rest. */
  private readonly cutsOff: number[];
  private readonly floodedAt: number[];
  private readonly waiting: number[];
  private floods = 0;
  private rest = 0;
  private chancesPassed = 0;

  constructor(
    private readonly search: Search,
    private readonly guard: Literal,
    private readonly graph: Graph,
    private readonly restGrowth: number,
  ) {
    const { present, links } = graph;
    const perNode = (): number[] => new Array<number>(present.length).fill(0);
    this.walk = new CutWalk(graph.neighbours);
    this.isShut = links && ((node, place) => search.isFalse(links.open[links.around[node][place]]));
    this.cutsOff = perNode();
    this.floodedAt = perNode();
    this.waiting = perNode();
    for (const literal of present) search.watchBoth(literal);
    for (const literal of links?.open ?? []) search.watch(not(literal));
  }

  propagate(): void {
    if (this.chancesPassed++ + 1 > this.rest) this.check();
  }

  check(): void {
    const { search, walk } = this;
    const { present } = this.graph;
    this.chancesPassed = 0;
    if (!search.isTrue(this.guard)) return;
    let root = NO_NODE;
    let possible = 0;
    for (let node = present.length - 1; node >= 0; node--) {
      if (search.isFalse(present[node])) {
        walk.close(node);
        continue;
      }
      possible++;
      const isPresent = search.isTrue(present[node]);
      walk.open(node, isPresent);
      if (isPresent) root = node;
    }
    if (root !== NO_NODE && walk.from(root, this) < possible) {
      for (let node = 0; node < present.length && !search.failed; node++) {
        if (walk.missed(node)) search.implyLazily(not(present[node]), 2 * node);
      }
    }
    this.rest = search.failed ? 0 : this.rest + this.restGrowth;
  }

  cut(node: number, behind: number): boolean {
    const { search } = this;
    const literal = this.graph.present[node];
    if (search.isTrue(literal)) return true;
    this.cutsOff[node] = behind;
    search.implyLazily(literal, 2 * node + 1);
    return !search.failed;
  }

  /** The hint is twice the node, plus 1 if it was forced to be present. */
  explain(literal: Literal, hint: number, causes: Causes): void {
    const { search, floodedAt, waiting } = this;
    const { present, neighbours, links } = this.graph;
    const subject = hint >> 1;
    const source = hint & 1 ? this.cutsOff[subject] : subject;
    const flooded = ++this.floods;
    floodedAt[subject] = floodedAt[source] = flooded;
    waiting[0] = source;
    for (let count = 1; count > 0; ) {
      const node = waiting[--count];
      const around = neighbours[node];
      for (let place = 0; place < around.length; place++) {
        const next = around[place];
        if (floodedAt[next] === flooded) continue;
        const link = links ? links.open[links.around[node][place]] : TRUE;
        if (search.heldBefore(not(link), literal)) {
          causes.push(not(link));
          continue;
        }
        floodedAt[next] = flooded;
        if (search.heldBefore(not(present[next]), literal)) causes.push(not(present[next]));
        else waiting[count++] = next;
      }
    }
    if (source !== subject) causes.push(present[source]);
    const beyond = present.findIndex((each, node) => floodedAt[node] !== flooded && search.heldBefore(each, literal));
    causes.push(present[beyond]);
    causes.push(this.guard);
  }
}
