import { type Causes, type Literal, not, type Propagator, type Search, TRUE } from "@gp/engine";
import { type Cell, cellCount, type Grid, makeGrid, neighbours, perSize, ring, type Size, times } from "@gp/grid";
import type { Model } from "../model.js";
import { type Shading, unshaded } from "../shading/shading.js";
import { GUARD_TAG } from "../statement.js";
import { Connected, requireConnected } from "./connected.js";

/**
 * The unshaded cells are connected, where another rule keeps shaded cells from sharing an edge. Then only a wall of
 * shaded cells that meet at corners can part them: a ring, or a chain from border to border.
 */
export function forbidWalls(model: Model, size: Size, shaded: Shading): void {
  if (model.foldsClues && size.rows > 1 && size.columns > 1) {
    model.propagator((search, guard) =>
      guard === TRUE
        ? new Walls(search, shaded, cornersOf(size))
        : new Connected(search, guard, { present: shaded.map(not), neighbours: neighbours(size) }, 0),
    );
    return;
  }
  const clear = unshaded(model, shaded);
  model.instance(
    () => model.teaching.connection.wallWords(size, shaded, clear),
    () => requireConnected(model, size, clear),
  );
}

/** For each cell, those that it meets at a corner. On the rim, one of them is a last node that stands for the border. */
const cornersOf = /* @__PURE__ */ perSize((size) =>
  makeGrid(size, (cell) => [
    ...new Set(ring(size, cell).flatMap((other, place) => (place % 2 === 0 ? (other ?? cellCount(size)) : []))),
  ]),
);

const NO_NODE = -1;

/** Keeps the shaded cells and the border as a forest, joined at corners, and clears each cell that would close a cycle. */
class Walls implements Propagator {
  /** For each node, the name of its tree, or `NO_NODE` until it is shaded. */
  private readonly trees: number[];
  private readonly sizes: number[];
  /** The nodes of a tree, as a circular list. */
  private readonly next: number[];
  private readonly parents: number[];
  /** For a cleared cell: the two nodes of one tree that it meets. */
  private readonly meets: number[];
  private readonly passedAt: number[];
  private passes = 0;
  /** For each change: a node, the one that it was hung on if any, the name that its tree had, and the level. */
  private readonly history: number[] = [];

  constructor(
    private readonly search: Search,
    private readonly shaded: Shading,
    private readonly corners: Grid<readonly number[]>,
  ) {
    const border = shaded.length;
    const perNode = (value: number): number[] => new Array<number>(border + 1).fill(value);
    this.trees = perNode(NO_NODE);
    this.sizes = perNode(1);
    this.next = times(border + 1, (node) => node);
    this.parents = perNode(NO_NODE);
    this.meets = new Array<number>(2 * border).fill(NO_NODE);
    this.passedAt = perNode(0);
    this.trees[border] = border;
    // The larger tree stays put, so the border is always a root.
    this.sizes[border] = border + 1;
    for (let cell = 0; cell < border; cell++) search.watch(shaded[cell], cell);
  }

  notice(cell: Cell): void {
    const { trees, sizes, search } = this;
    if (cell === GUARD_TAG) return;
    trees[cell] = cell;
    this.history.push(cell, NO_NODE, NO_NODE, search.level);
    for (const other of this.corners[cell]) {
      if (trees[other] === NO_NODE || trees[other] === trees[cell]) continue;
      if (sizes[trees[cell]] <= sizes[trees[other]]) this.hang(cell, other);
      else this.hang(other, cell);
    }
  }

  /** Joins the tree of `node` to the larger one of `host`. */
  private hang(node: number, host: number): void {
    const { trees, parents, next, corners, shaded, search, meets } = this;
    const [small, large] = [trees[node], trees[host]];
    for (let child = host, each = node; each !== NO_NODE; ) {
      const parent = parents[each];
      parents[each] = child;
      child = each;
      each = parent;
    }
    let member = node;
    do {
      for (const gap of corners[member]) {
        if (trees[gap] !== NO_NODE || search.isFalse(shaded[gap])) continue;
        for (const beyond of corners[gap]) {
          if (trees[beyond] !== large) continue;
          meets[2 * gap] = member;
          meets[2 * gap + 1] = beyond;
          search.implyLazily(not(shaded[gap]), gap);
          break;
        }
      }
      member = next[member];
    } while (member !== node);
    this.rename(node, large);
    this.splice(node, host);
    this.sizes[large] += this.sizes[small];
    this.history.push(node, host, small, search.level);
  }

  private rename(start: number, tree: number): void {
    this.trees[start] = tree;
    for (let node = this.next[start]; node !== start; node = this.next[node]) this.trees[node] = tree;
  }

  /** Makes one list of two, or parts them again. */
  private splice(one: number, other: number): void {
    const after = this.next[one];
    this.next[one] = this.next[other];
    this.next[other] = after;
  }

  undo(level: number): void {
    const { history, parents, trees, sizes } = this;
    let end = history.length;
    for (; end > 0 && history[end - 1] > level; end -= 4) {
      const node = history[end - 4];
      const host = history[end - 3];
      const tree = history[end - 2];
      if (host !== NO_NODE) {
        parents[parents[node] === host ? node : host] = NO_NODE;
        sizes[trees[host]] -= sizes[tree];
        this.splice(node, host);
      }
      this.rename(node, tree);
    }
    history.length = end;
  }

  /** The wall is the path in the tree between the two nodes that the gap meets. */
  explain(_: Literal, gap: Cell, causes: Causes): void {
    const { parents, passedAt, shaded, meets } = this;
    const pass = ++this.passes;
    for (let node = meets[2 * gap]; node !== NO_NODE; node = parents[node]) passedAt[node] = pass;
    let fork = meets[2 * gap + 1];
    for (; passedAt[fork] !== pass; fork = parents[fork]) causes.push(shaded[fork]);
    for (let node = meets[2 * gap]; node !== fork; node = parents[node]) causes.push(shaded[node]);
    if (fork < shaded.length) causes.push(shaded[fork]);
  }
}
