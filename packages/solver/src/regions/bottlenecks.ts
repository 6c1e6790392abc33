import { type Causes, type Literal, not, type Propagator, type Search } from "@gp/engine";
import { type CutListener, CutWalk } from "@gp/grid";
import { NO_NODE, SEED, type TerritoryGraph } from "./territory-graph.js";

const LOST_TAG = -2;

/**
 * Where every way from a held node to the seed passes through one node, that node is held too. The graph's literals
 * say where a way may lead, and `held` what is held. They may be the same.
 */
export class Bottlenecks implements Propagator, CutListener {
  /** Made when it is first needed, as most territories never fall into pieces. */
  private walk: CutWalk | undefined;
  /** When each node was last flooded. The clock never goes back, so nothing needs clearing between floods. */
  private readonly floodedAt: number[];
  private clock = 0;
  private readonly waiting: number[];
  /** For a node forced to be held: a held node that only it connects to the seed. */
  private readonly cutsOff: number[];
  /** The level at which each held node came, the seed apart. */
  private readonly heldLevels: number[] = [];

  constructor(
    private readonly search: Search,
    private readonly guard: Literal,
    private readonly graph: TerritoryGraph,
    private readonly held: readonly Literal[],
  ) {
    this.floodedAt = graph.perNode(0);
    this.cutsOff = graph.perNode(0);
    this.waiting = graph.perNode(0);
    for (let node = 1; node < held.length; node++) {
      search.watch(held[node], node);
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
    const { search, held } = this;
    const { holds } = this.graph;
    if (this.heldLevels.length === 0 || !search.isTrue(this.guard)) return;
    const stranded =
      held === holds ? NO_NODE : held.findIndex((each, node) => search.isTrue(each) && search.isFalse(holds[node]));
    if (stranded !== NO_NODE) search.fail([this.guard, held[stranded], not(holds[stranded])]);
    if (search.failed || this.isInOnePiece()) return;
    this.walk ??= new CutWalk(this.graph.neighbours());
    const { walk } = this;
    walk.open(SEED, true);
    for (let node = 1; node < held.length; node++) {
      if (search.isFalse(holds[node])) walk.close(node);
      else walk.open(node, search.isTrue(held[node]));
    }
    walk.from(SEED, this);
  }

  private isInOnePiece(): boolean {
    const { search, held, floodedAt, waiting } = this;
    const { starts, adjacent } = this.graph;
    const flood = ++this.clock;
    floodedAt[SEED] = flood;
    waiting[0] = SEED;
    let count = 1;
    for (let next = 0; next < count; next++) {
      for (let side = starts[waiting[next]], end = starts[waiting[next] + 1]; side < end; side++) {
        const node = adjacent[side];
        if (floodedAt[node] === flood || !search.isTrue(held[node])) continue;
        floodedAt[node] = flood;
        waiting[count++] = node;
      }
    }
    return count > this.heldLevels.length;
  }

  cut(node: number, behind: number): boolean {
    if (this.search.isTrue(this.held[node])) return true;
    this.cutsOff[node] = behind;
    this.search.implyLazily(this.held[node], node);
    return !this.search.failed;
  }

  explain(literal: Literal, gate: number, causes: Causes): void {
    this.graph.explainWall(this.search, literal, this.cutsOff[gate], gate, causes);
    causes.push(this.held[this.cutsOff[gate]]);
    causes.push(this.guard);
  }
}
