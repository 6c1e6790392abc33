import { type Causes, type Literal, not, type Propagator, type Search } from "@gp/engine";
import { type Board, type Cell, type CutListener, CutWalk, edgesAround, type Grid, neighbours } from "@gp/grid";
import type { Model } from "../model.js";

/** Nodes that may be present, and links between them that may be open. */
export interface Graph {
  readonly present: readonly Literal[];
  readonly neighbours: readonly (readonly number[])[];
  /** Where links can close: for each node, the index into `open` of the link to each of its neighbours. */
  readonly links?: { readonly around: readonly (readonly number[])[]; readonly open: readonly Literal[] };
  /** Other rules make the nodes form lines, so the search can check less often. */
  readonly isThin?: boolean;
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

/** A clue, at `cell`, that allows no two present cells side by side among its `cells`, so that no group can run along them. */
export interface Barrier {
  readonly cell: Cell;
  readonly cells: readonly Cell[];
  /** Calls `body` under the rules and the clue that the barrier follows from. */
  under(body: () => void): void;
}

/** The nodes that are present form one group, or there are none. */
export function requireConnectedGraph(model: Model, graph: Graph): void {
  const growth = graph.links || graph.isThin ? REST_GROWTH_FOR_LINES : REST_GROWTH;
  // Hints ask what follows at once, and the answer must not depend on when the last walk was.
  const restGrowth = model.ledger ? 0 : growth;
  model.instance(
    () => ({ name: "the rule that all is connected", isScattered: true }),
    () => model.propagator((search, guard) => new Connected(search, guard, graph, restGrowth)),
  );
}

/** A walk costs far more than a decision, so each one that finds no conflict puts the next off by this much more. */
const REST_GROWTH = 0.1;
/** Other rules already make a line go on, so few decisions cut anything off that those would not. */
const REST_GROWTH_FOR_LINES = 2;

const NO_NODE = -1;
/** An explanation marks the nodes inside the wall with its own number, and adds these for the wall and for those passed. */
const WALL = 1;
const PASSED = 2;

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
  /** For each node, the last walk that gave it a value. */
  private readonly settledAt: number[];
  /** Absent before any decision, and so for good. */
  private readonly isGone: number[];
  /** For each node that a walk gave a value, where that walk began. */
  private readonly rootFor: number[];
  /** The node that has been present longest. The longer a cause has held, the more that is learnt from it is worth. */
  private root = NO_NODE;
  private walks = 0;
  /** Something has changed since the last walk that could give another more to say. */
  private isStale = true;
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
    this.settledAt = perNode();
    this.rootFor = perNode();
    this.isGone = perNode();
    for (let node = 0; node < present.length; node++) search.watchBoth(present[node], node);
    for (const literal of links?.open ?? []) search.watch(not(literal), NO_NODE);
  }

  notice(node: number): void {
    const { search } = this;
    const { present } = this.graph;
    if (this.root === NO_NODE && node >= 0 && search.isTrue(present[node])) this.root = node;
    if (!this.isStale && (node < 0 || !this.isHarmless(node))) this.isStale = true;
  }

  /** Whether a node's new value leaves the last walk with nothing to add. */
  private isHarmless(node: number): boolean {
    const { search } = this;
    const { present, neighbours, links } = this.graph;
    if (this.settledAt[node] === this.walks) return true;
    if (links) return false;
    const literal = present[node];
    let exits = 0;
    for (const next of neighbours[node]) {
      // What cuts it off would have cut off the neighbour.
      if (search.isTrue(literal) && search.heldBefore(present[next], literal)) return true;
      if (search.isFalse(literal) && !search.heldBefore(not(present[next]), not(literal))) exits++;
    }
    // No way leads through a dead end.
    return search.isFalse(literal) && exits < 2;
  }

  undo(): void {
    if (this.root !== NO_NODE && !this.search.isTrue(this.graph.present[this.root])) this.root = NO_NODE;
    this.isStale = true;
  }

  propagate(): void {
    if (this.isStale && this.chancesPassed++ + 1 > this.rest) this.walkAll();
  }

  check(): void {
    if (this.isStale) this.walkAll();
  }

  private walkAll(): void {
    const { search, walk, root } = this;
    const { present } = this.graph;
    this.chancesPassed = 0;
    if (!search.isTrue(this.guard)) return;
    this.walks++;
    this.isStale = false;
    if (root === NO_NODE) return;
    let possible = 0;
    for (let node = present.length - 1; node >= 0; node--) {
      if (search.isFalse(present[node])) {
        walk.close(node);
        if (search.level === 0) this.isGone[node] = 1;
        continue;
      }
      possible++;
      walk.open(node, search.isTrue(present[node]));
    }
    if (walk.from(root, this) < possible) {
      for (let node = 0; node < present.length && !search.failed; node++) {
        if (!walk.missed(node)) continue;
        this.settledAt[node] = this.walks;
        this.rootFor[node] = this.root;
        search.implyLazily(not(present[node]), 2 * node);
      }
    }
    this.rest = search.failed ? 0 : this.rest + this.restGrowth;
  }

  cut(node: number, behind: number): boolean {
    const { search } = this;
    const literal = this.graph.present[node];
    if (search.isTrue(literal)) return true;
    this.cutsOff[node] = behind;
    this.settledAt[node] = this.walks;
    this.rootFor[node] = this.root;
    search.implyLazily(literal, 2 * node + 1);
    return !search.failed;
  }

  /** The hint is twice the node, plus 1 if it was forced to be present. */
  explain(literal: Literal, hint: number, causes: Causes): void {
    const { floodedAt } = this;
    const { present } = this.graph;
    const subject = hint >> 1;
    const source = hint & 1 ? this.cutsOff[subject] : subject;
    this.floods += PASSED + 1;
    const inside = this.floods;
    floodedAt[subject] = inside + PASSED;
    this.floodInside(source, literal);
    const near = this.rootFor[subject];
    this.listWall(near, causes);
    if (source !== subject) causes.push(present[source]);
    causes.push(present[near]);
    causes.push(this.guard);
  }

  /** Marks what `source` could reach before `literal` was known, and the wall of absent nodes round that. */
  private floodInside(source: number, literal: Literal): void {
    const { search, floodedAt, waiting, floods: inside } = this;
    const { present, neighbours, links } = this.graph;
    floodedAt[source] = inside;
    waiting[0] = source;
    for (let count = 1; count > 0; ) {
      const node = waiting[--count];
      const around = neighbours[node];
      for (let place = 0; place < around.length; place++) {
        const next = around[place];
        if (floodedAt[next] >= inside) continue;
        if (links && search.heldBefore(not(links.open[links.around[node][place]]), literal)) continue;
        if (search.heldBefore(not(present[next]), literal)) floodedAt[next] = inside + WALL;
        else {
          floodedAt[next] = inside;
          waiting[count++] = next;
        }
      }
    }
  }

  /** Lists the part of the wall that can be met from `start`, outside it. The rest only bounds holes, and parts nothing. */
  private listWall(start: number, causes: Causes): void {
    const { floodedAt, waiting, isGone, floods: inside } = this;
    const { present, neighbours, links } = this.graph;
    floodedAt[start] = inside + PASSED;
    waiting[0] = start;
    for (let count = 1; count > 0; ) {
      const node = waiting[--count];
      const around = neighbours[node];
      for (let place = 0; place < around.length; place++) {
        const next = around[place];
        const mark = floodedAt[next];
        if (mark === inside + PASSED || isGone[next]) continue;
        if (mark === inside) {
          if (links) causes.push(not(links.open[links.around[node][place]]));
          continue;
        }
        floodedAt[next] = inside + PASSED;
        if (mark === inside + WALL) causes.push(not(present[next]));
        else waiting[count++] = next;
      }
    }
  }
}
