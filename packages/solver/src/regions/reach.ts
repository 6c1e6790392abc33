import { type Causes, FALSE, type Literal, not, type Search } from "@gp/engine";
import type { Model } from "../model.js";
import { GUARD_TAG } from "../statement.js";
import { Rooted } from "./rooted.js";
import { SEED, type TerritoryGraph } from "./territory-graph.js";

/** A cell is out of reach too once all ways to it are shut. That carries no rule, as no cell has to be in reach. */
export function defineReach(
  model: Model,
  graph: TerritoryGraph,
  linkBetween: (node: number, other: number) => Literal,
): void {
  // Seeds that overlap are at fault before any way is sought.
  if (graph.holds[SEED] === FALSE) return;
  const links = graph.neighbours().flatMap((others, node) => others.map((other) => linkBetween(node, other)));
  model.spend(links.length);
  model.define(() => model.propagator((search, guard) => new Reach(search, guard, graph, links)));
}

const [UNSEEN, INSIDE, WALL, OUTSIDE] = [0, 1, 2, 3];

/** As `Rooted`, where a border shuts a way too. A link's tag is its place in `links`, after those of the nodes. */
class Reach extends Rooted {
  readonly isSlow = true;
  /** By link: the node that it leads from. */
  private readonly sources: number[];
  private readonly marks: number[];

  constructor(
    search: Search,
    guard: Literal,
    graph: TerritoryGraph,
    protected override readonly links: readonly Literal[],
  ) {
    super(search, guard, graph, links);
    this.sources = graph.neighbours().flatMap((others, node) => others.map(() => node));
    this.marks = graph.perNode(UNSEEN);
    links.forEach((link, side) => {
      if (this.sources[side] < graph.adjacent[side]) search.watch(not(link), graph.holds.length + side);
    });
  }

  override notice(tag: number): void {
    const { graph, parents, lost } = this;
    const side = tag - graph.holds.length;
    if (tag === GUARD_TAG || side < 0) super.notice(tag);
    else if (parents[graph.adjacent[side]] === this.sources[side]) lost.push(graph.adjacent[side]);
    else if (parents[this.sources[side]] === graph.adjacent[side]) lost.push(this.sources[side]);
  }

  /** By the wall round the stranded node, as far as it faces the seed. */
  override explain(literal: Literal, stranded: number, causes: Causes): void {
    const { search, links, marks } = this;
    const { holds, starts, adjacent } = this.graph;
    marks.fill(UNSEEN);
    marks[stranded] = INSIDE;
    const waiting = [stranded];
    for (let from = waiting.pop(); from !== undefined; from = waiting.pop()) {
      for (let side = starts[from]; side < starts[from + 1]; side++) {
        const node = adjacent[side];
        if (marks[node] !== UNSEEN || search.heldBefore(not(links[side]), literal)) continue;
        marks[node] = search.heldBefore(not(holds[node]), literal) ? WALL : INSIDE;
        if (marks[node] === INSIDE) waiting.push(node);
      }
    }
    waiting.push(SEED);
    marks[SEED] = OUTSIDE;
    for (let from = waiting.pop(); from !== undefined; from = waiting.pop()) {
      for (let side = starts[from]; side < starts[from + 1]; side++) {
        const node = adjacent[side];
        if (marks[node] === OUTSIDE || holds[node] === FALSE) continue;
        if (marks[node] === INSIDE) causes.push(not(links[side]));
        else {
          if (marks[node] === WALL) causes.push(not(holds[node]));
          else waiting.push(node);
          marks[node] = OUTSIDE;
        }
      }
    }
  }
}
