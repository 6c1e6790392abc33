import { type Literal, not, type Propagator, type Search } from "@gp/engine";
import { type Cell, type Edge, edges, edgesAround, type Grid, neighbours } from "@gp/grid";
import type { Instance } from "../instance.js";
import type { Model } from "../model.js";
import type { LoopVariables } from "./variables.js";

/** A loop crosses the border of any area an even number of times. */
export function keepCrossingsEven(model: Model, loop: LoopVariables, describe: () => Instance): void {
  model.instance(describe, () => model.propagator((search, guard) => new EvenCrossings(search, guard, loop)));
}

const NO_EDGE = -1;

/**
 * Walks depth first along the undecided edges. An area that hangs on one of them has no other way in or out that is
 * open, so the ends of lines inside it decide that edge.
 */
class EvenCrossings implements Propagator {
  readonly isSlow = true;
  private readonly adjacent: Grid<readonly Cell[]>;
  private readonly around: Grid<readonly Edge[]>;
  /** The cells in the order of the walk, so that those behind each one follow it. */
  private readonly order: Cell[] = [];
  private readonly stack: Cell[] = [];
  /** The areas that hang on one edge: the first cell of each, and where it ends in `order`. */
  private readonly bridges: { cell: Cell; until: number }[] = [];
  private readonly placeOf: number[];
  private readonly earliest: number[];
  private readonly ends: number[];
  private readonly sidesSeen: number[];
  private readonly enteredBy: Edge[];

  constructor(
    private readonly search: Search,
    private readonly guard: Literal,
    private readonly loop: LoopVariables,
  ) {
    const perCell = (): number[] => loop.visited.map(() => 0);
    this.adjacent = neighbours(loop.size);
    this.around = edgesAround(loop.size);
    this.placeOf = perCell();
    this.earliest = perCell();
    this.ends = perCell();
    this.sidesSeen = perCell();
    this.enteredBy = perCell();
    for (const edge of edges(loop.size)) search.watchBoth(loop.joins[edge]);
  }

  propagate(): void {
    const { search, placeOf, order } = this;
    if (!search.isTrue(this.guard)) return;
    placeOf.fill(-1);
    order.length = 0;
    for (let root = 0; root < placeOf.length && !search.failed; root++) if (placeOf[root] < 0) this.walkFrom(root);
  }

  private enter(cell: Cell, edge: Edge): Cell {
    this.placeOf[cell] = this.earliest[cell] = this.order.push(cell) - 1;
    this.ends[cell] = this.sidesSeen[cell] = 0;
    this.enteredBy[cell] = edge;
    return cell;
  }

  private walkFrom(root: Cell): void {
    const { search, adjacent, around, order, placeOf, earliest, ends, sidesSeen, enteredBy, stack, bridges } = this;
    const { joins } = this.loop;
    stack.push(this.enter(root, NO_EDGE));
    if (bridges.length > 0) bridges.length = 0;
    while (stack.length > 0) {
      const cell = stack[stack.length - 1];
      if (sidesSeen[cell] < around[cell].length) {
        const edge = around[cell][sidesSeen[cell]];
        const next = adjacent[cell][sidesSeen[cell]++];
        if (search.isTrue(joins[edge])) ends[cell]++;
        else if (search.isFalse(joins[edge]) || edge === enteredBy[cell]) continue;
        else if (placeOf[next] < 0) stack.push(this.enter(next, edge));
        else earliest[cell] = Math.min(earliest[cell], placeOf[next]);
        continue;
      }
      stack.pop();
      if (cell === root) break;
      const parent = stack[stack.length - 1];
      earliest[parent] = Math.min(earliest[parent], earliest[cell]);
      ends[parent] += ends[cell];
      if (earliest[cell] === placeOf[cell]) bridges.push({ cell, until: order.length });
    }
    if (ends[root] % 2 === 0 && bridges.length === 0) return;
    const whole = order.slice(placeOf[root]);
    if (ends[root] % 2 === 1) {
      search.fail(this.borderOf(whole, NO_EDGE));
      return;
    }
    for (const { cell, until } of bridges) {
      const behind = new Set(order.slice(placeOf[cell], until));
      const smaller = 2 * behind.size <= whole.length ? [...behind] : whole.filter((each) => !behind.has(each));
      const join = joins[enteredBy[cell]];
      search.imply(ends[cell] % 2 === 1 ? join : not(join), this.borderOf(smaller, enteredBy[cell]));
    }
  }

  /** The guard, and what is known of each edge out of an area, but for the one that is `open`. */
  private borderOf(area: readonly Cell[], open: Edge): Literal[] {
    const inside = new Set(area);
    const causes = [this.guard];
    for (const cell of area) {
      this.around[cell].forEach((edge, place) => {
        const join = this.loop.joins[edge];
        if (edge !== open && !inside.has(this.adjacent[cell][place]))
          causes.push(this.search.isTrue(join) ? join : not(join));
      });
    }
    return causes;
  }
}
