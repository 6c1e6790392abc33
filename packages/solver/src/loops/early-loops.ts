import { type Literal, not, type Propagator, type Search } from "@gp/engine";
import { type Cell, type Edge, edgeEnds, edges, edgesAround, type Grid, neighbours } from "@gp/grid";
import { GUARD_TAG } from "../statement.js";
import type { LoopVariables } from "./variables.js";

const NO_EDGE = -1;

/**
 * As `LoopPaths`, but it can be switched on at any time, and does not mind lines that branch. It keeps nothing, and
 * traces a line afresh whenever it grows. Unless the line `mayClose`, it bans every loop.
 */
export class EarlyLoops implements Propagator {
  private readonly adjacent: Grid<readonly Cell[]>;
  private readonly around: Grid<readonly Edge[]>;
  private readonly starts: readonly Cell[];
  private readonly tracedAt: number[];
  private traces = 0;
  private readonly grown: Edge[] = [];
  private isSwitchedOn = false;

  constructor(
    private readonly search: Search,
    private readonly guard: Literal,
    private readonly lines: LoopVariables,
    private readonly mayClose = true,
  ) {
    this.adjacent = neighbours(lines.size);
    this.around = edgesAround(lines.size);
    this.tracedAt = lines.visited.map(() => 0);
    lines.joins.forEach((join, edge) => void search.watch(join, edge));
    this.starts = lines.joins.map((_, edge) => edgeEnds(lines.size, edge)[0]);
  }

  notice(tag: number): void {
    if (tag === GUARD_TAG) this.isSwitchedOn = true;
    else if (this.search.isTrue(this.guard)) this.grown.push(tag);
  }

  propagate(): void {
    const { search, grown, starts, tracedAt, traces: before } = this;
    const { size, joins } = this.lines;
    const drawn = this.isSwitchedOn ? edges(size) : grown.splice(0);
    this.isSwitchedOn = false;
    grown.length = 0;
    if (!search.isTrue(this.guard)) return;
    for (const edge of drawn)
      if (search.isTrue(joins[edge]) && tracedAt[starts[edge]] <= before && !search.failed) this.examine(starts[edge]);
  }

  private examine(start: Cell): void {
    const { search, tracedAt } = this;
    const { visited, joins } = this.lines;
    const trace = ++this.traces;
    const causes = [this.guard];
    tracedAt[start] = trace;
    const first = this.follow(start, causes);
    const last = this.follow(start, causes);
    const place = this.adjacent[first].indexOf(last);
    if (causes.length < 3 || place < 0) return;
    const closing = joins[this.around[first][place]];
    if (search.isFalse(closing)) return;
    if (!this.mayClose) {
      search.imply(not(closing), causes);
      return;
    }
    const stray = visited.find((literal, cell) => tracedAt[cell] !== trace && search.isTrue(literal));
    if (stray !== undefined) search.imply(not(closing), [...causes, stray]);
    else if (search.isTrue(closing)) {
      causes.push(closing);
      visited.forEach((literal, cell) => void (tracedAt[cell] !== trace && search.imply(not(literal), causes)));
    }
  }

  /** Goes along the line as far as it has not been traced, lists its edges, and returns where it ends. */
  private follow(start: Cell, drawn: Literal[]): Cell {
    const { search, adjacent, around, tracedAt, traces } = this;
    const { joins } = this.lines;
    for (let cell = start; ; ) {
      let way = NO_EDGE;
      for (let place = 0; way === NO_EDGE && place < around[cell].length; place++) {
        if (tracedAt[adjacent[cell][place]] !== traces && search.isTrue(joins[around[cell][place]])) way = place;
      }
      if (way === NO_EDGE) return cell;
      drawn.push(joins[around[cell][way]]);
      cell = adjacent[cell][way];
      tracedAt[cell] = traces;
    }
  }
}
