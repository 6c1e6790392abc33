import { type Causes, type Literal, not, type Propagator, type Search } from "@gp/engine";
import {
  type Cell,
  type Edge,
  edgeEnds,
  edgeSlots,
  edgesAround,
  type Grid,
  neighbours,
  perSize,
  times,
} from "@gp/grid";
import { GUARD_TAG } from "../statement.js";
import type { LoopVariables } from "./variables.js";

const endsByEdge = /* @__PURE__ */ perSize((board) => times(edgeSlots(board), (edge) => edgeEnds(board, edge)));

const SHORTEST_LOOP = 3;

/**
 * Keeps a loop from closing early. It knows the two ends of every path drawn so far, bans the edge between them
 * while a visited cell lies elsewhere, and once a loop has closed rules out every cell off it.
 */
export class LoopPaths implements Propagator {
  /** For a cell at the end of a path: the other end, and the path's number of cells. A lone cell is a path. */
  private readonly otherEnd: number[];
  private readonly pathLength: number[];
  /** What has been noticed, in order, with the level of each: the tag of a visited cell or of a drawn edge. */
  private readonly events: number[] = [];
  private readonly eventLevels: number[] = [];
  /** For each drawn edge: the far end of the path at its start, and that path's length, from before it was drawn. */
  private readonly overwritten: number[] = [];
  private readonly visitedCells: Cell[] = [];
  private readonly closingEdges: Edge[] = [];
  private readonly tracedAt: number[];
  private traces = 0;
  private readonly adjacent: Grid<readonly Cell[]>;
  private readonly around: Grid<readonly Edge[]>;
  private readonly ends: readonly (readonly [Cell, Cell])[];

  constructor(
    private readonly search: Search,
    private readonly guard: Literal,
    private readonly loop: LoopVariables,
  ) {
    this.adjacent = neighbours(loop.size);
    this.around = edgesAround(loop.size);
    this.ends = endsByEdge(loop.size);
    this.otherEnd = loop.visited.map((_, cell) => cell);
    this.pathLength = loop.visited.map(() => 1);
    this.tracedAt = loop.visited.map(() => 0);
    for (let cell = 0; cell < loop.visited.length; cell++) search.watch(loop.visited[cell], loop.joins.length + cell);
    for (let edge = 0; edge < loop.joins.length; edge++) search.watch(loop.joins[edge], edge);
  }

  notice(tag: number): void {
    if (tag === GUARD_TAG) return;
    this.events.push(tag);
    this.eventLevels.push(this.search.level);
    if (tag >= this.loop.joins.length) this.visitedCells.push(tag - this.loop.joins.length);
    else this.draw(tag);
  }

  private draw(edge: Edge): void {
    const { otherEnd, pathLength, search } = this;
    const { joins } = this.loop;
    const start = this.ends[edge][0];
    const end = this.ends[edge][1];
    const first = otherEnd[start];
    const last = otherEnd[end];
    if (first === end) {
      this.closingEdges.push(edge);
      return;
    }
    this.overwritten.push(first, pathLength[start]);
    const length = pathLength[start] + pathLength[end];
    otherEnd[first] = last;
    otherEnd[last] = first;
    pathLength[first] = pathLength[last] = length;
    if (length < SHORTEST_LOOP || length >= this.visitedCells.length || !search.isTrue(this.guard)) return;
    const place = this.adjacent[first].indexOf(last);
    if (place >= 0) search.implyLazily(not(joins[this.around[first][place]]), edge);
  }

  undo(level: number): void {
    const { otherEnd, pathLength, events, eventLevels, overwritten, closingEdges } = this;
    while (events.length > 0 && eventLevels[events.length - 1] > level) {
      const tag = events[events.length - 1];
      events.pop();
      eventLevels.pop();
      if (tag >= this.loop.joins.length) this.visitedCells.pop();
      else if (closingEdges.at(-1) === tag) closingEdges.pop();
      else {
        const firstLength = overwritten.pop() as number;
        const first = overwritten.pop() as number;
        const last = otherEnd[first];
        pathLength[last] -= firstLength;
        pathLength[first] = firstLength;
        otherEnd[first] = this.ends[tag][0];
        otherEnd[last] = this.ends[tag][1];
      }
    }
  }

  propagate(): void {
    const { search, closingEdges } = this;
    if (closingEdges.length === 0 || !search.isTrue(this.guard)) return;
    const { visited } = this.loop;
    const traced = this.trace(closingEdges[0]);
    // A visited cell elsewhere is a conflict, and finding it first saves all the other deductions.
    const stray = this.visitedCells.find((cell) => this.tracedAt[cell] !== traced);
    if (stray !== undefined) search.implyLazily(not(visited[stray]), closingEdges[0]);
    for (let cell = 0; cell < visited.length && !search.failed; cell++) {
      if (this.tracedAt[cell] !== traced) search.implyLazily(not(visited[cell]), closingEdges[0]);
    }
  }

  /** The hint is the edge that completed the path, or closed the loop. */
  explain(_: Literal, edge: Edge, causes: Causes): void {
    const traced = this.trace(edge, causes);
    causes.push(this.guard);
    if (this.closingEdges[0] === edge) return;
    const elsewhere = this.visitedCells.find((cell) => this.tracedAt[cell] !== traced) as Cell;
    causes.push(this.loop.visited[elsewhere]);
  }

  /** Stamps the cells of the path through `edge` as it was when that was drawn, and returns the stamp. */
  private trace(edge: Edge, causes?: Causes): number {
    const { joins } = this.loop;
    const { search, tracedAt, adjacent, around } = this;
    const traced = ++this.traces;
    const isClosed = this.closingEdges[0] === edge;
    const wasDrawn = (other: Edge): boolean =>
      isClosed ? search.isTrue(joins[other]) : search.heldBefore(joins[other], joins[edge]);
    const waiting = [...this.ends[edge]];
    for (const cell of waiting) tracedAt[cell] = traced;
    if (!isClosed) causes?.push(joins[edge]);
    for (let cell = waiting.pop(); cell !== undefined; cell = waiting.pop()) {
      for (let place = 0; place < adjacent[cell].length; place++) {
        const next = adjacent[cell][place];
        if (!wasDrawn(around[cell][place])) continue;
        if (cell < next) causes?.push(joins[around[cell][place]]);
        if (tracedAt[next] !== traced) waiting.push(next);
        tracedAt[next] = traced;
      }
    }
    return traced;
  }
}
