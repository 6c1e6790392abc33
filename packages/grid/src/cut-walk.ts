const NO_NODE = -1;
const UNREACHED = 0;
/** Later than any node is reached, so that it needs no test of its own. */
const CLOSED = 2 ** 30 - 1;

export interface CutListener {
  /** Every way from the root to the held node `behind` passes through `node`, which is not held. False ends the walk. */
  cut(node: number, behind: number): boolean;
  /** Whether the link from a node to its neighbour at `place` is shut. None is, unless this is given. */
  readonly isShut?: ((node: number, place: number) => boolean) | undefined;
}

/**
 * One depth-first walk over a graph, which finds what the root reaches, and the nodes that some held node hangs on.
 * Before each walk, `open` or `close` every node. It allocates nothing, so a search can afford to call it often.
 */
export class CutWalk {
  private readonly reachedAt: number[];
  /** For each node: a held node in its subtree, itself included. */
  private readonly heldBelow: number[];
  /** For each node on the walk's path: itself, its next neighbour, and the earliest node that its subtree touches. */
  private readonly stack: number[];

  constructor(private readonly neighbours: readonly (readonly number[])[]) {
    this.reachedAt = new Array<number>(neighbours.length).fill(UNREACHED);
    this.heldBelow = new Array<number>(neighbours.length).fill(NO_NODE);
    this.stack = new Array<number>(3 * neighbours.length).fill(NO_NODE);
  }

  open(node: number, isHeld: boolean): void {
    this.reachedAt[node] = UNREACHED;
    this.heldBelow[node] = isHeld ? node : NO_NODE;
  }

  close(node: number): void {
    this.reachedAt[node] = CLOSED;
  }

  /** The node is open, and the last walk did not reach it. */
  missed(node: number): boolean {
    return this.reachedAt[node] === UNREACHED;
  }

  /** `root` is held. It returns how many nodes it reached. */
  from(root: number, listener: CutListener): number {
    const { neighbours, reachedAt, heldBelow, stack } = this;
    const { isShut } = listener;
    let clock = 1;
    reachedAt[root] = clock;
    for (let node = root, place = 0, earliest = clock, height = 0; ; ) {
      const around = neighbours[node];
      let child = NO_NODE;
      for (; child === NO_NODE && place < around.length; place++) {
        const reached = reachedAt[around[place]];
        if (reached >= earliest || isShut?.(node, place)) continue;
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
      const behind = heldBelow[node];
      const earliestBelow = earliest;
      earliest = Math.min(earliestBelow, stack[--height]);
      place = stack[--height];
      node = stack[--height];
      if (behind === NO_NODE || heldBelow[node] === node) continue;
      heldBelow[node] = behind;
      if (earliestBelow >= reachedAt[node] && !listener.cut(node, behind)) return clock;
    }
  }
}
