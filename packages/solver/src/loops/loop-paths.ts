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

const endsByEdge = /* @__PURE__ */ perSize((board) => times(edgeSlots(board), (edge) => edgeEnds(board, edge)).flat());

const SHORTEST_LOOP = 3;

// A path is a record: the edge that made it, the two paths that it joined, its ends, its cells, and its level.
const EDGE = 0;
const HEAD = 1;
const TAIL = 2;
const FIRST = 3;
const LAST = 4;
const LENGTH = 5;
const LEVEL = 6;
const RECORD = 7;
/** The first record stands for any cell that has no edge yet, and is older than any level. */
const LONE_CELL = 0;

/**
 * Keeps a loop from closing early. It knows the two ends of every path drawn so far, bans the edge between them
 * while a visited cell lies elsewhere, and once a loop has closed rules out every cell off it.
 */
export class LoopPaths implements Propagator {
  /** In the order of drawing. Those past `pathsEnd` have been taken back. */
  private readonly paths = [0, LONE_CELL, LONE_CELL, 0, 0, 1, -1];
  private pathsEnd = RECORD;
  /** For a cell at the end of a path. */
  private readonly pathAt: number[];
  private closed = LONE_CELL;
  private readonly visitedCells: Cell[] = [];
  private readonly visitedLevels: number[] = [];
  private visitedCount = 0;
  private readonly tracedAt: number[];
  private traces = 0;
  private readonly adjacent: Grid<readonly Cell[]>;
  private readonly around: Grid<readonly Edge[]>;
  private readonly ends: readonly Cell[];

  constructor(
    private readonly search: Search,
    private readonly guard: Literal,
    private readonly loop: LoopVariables,
  ) {
    const { size, visited, joins } = loop;
    this.adjacent = neighbours(size);
    this.around = edgesAround(size);
    this.ends = endsByEdge(size);
    this.pathAt = new Array<number>(visited.length).fill(LONE_CELL);
    this.tracedAt = this.pathAt.slice();
    for (let cell = 0; cell < visited.length; cell++) search.watch(visited[cell], joins.length + cell);
    for (let edge = 0; edge < joins.length; edge++) search.watch(joins[edge], edge);
  }

  notice(tag: number): void {
    const cell = tag - this.loop.joins.length;
    if (cell >= 0) {
      this.visitedCells[this.visitedCount] = cell;
      this.visitedLevels[this.visitedCount++] = this.search.level;
    } else if (tag !== GUARD_TAG) this.draw(tag);
  }

  private farEnd(path: number, cell: Cell): Cell {
    return path === LONE_CELL ? cell : this.paths[path + FIRST] ^ this.paths[path + LAST] ^ cell;
  }

  private draw(edge: Edge): void {
    const { paths, pathAt, search, pathsEnd: path } = this;
    const start = this.ends[2 * edge];
    const end = this.ends[2 * edge + 1];
    const head = pathAt[start];
    const first = this.farEnd(head, start);
    const closes = first === end;
    if (closes && this.closed !== LONE_CELL) return;
    const tail = pathAt[end];
    const last = this.farEnd(tail, end);
    const length = paths[head + LENGTH] + (closes ? 0 : paths[tail + LENGTH]);
    paths[path + EDGE] = edge;
    paths[path + HEAD] = head;
    paths[path + TAIL] = tail;
    paths[path + FIRST] = first;
    paths[path + LAST] = last;
    paths[path + LENGTH] = length;
    paths[path + LEVEL] = search.level;
    this.pathsEnd += RECORD;
    pathAt[first] = pathAt[last] = path;
    if (closes) this.closed = path;
    if (length < SHORTEST_LOOP || length >= this.visitedCount || !search.isTrue(this.guard)) return;
    const place = this.adjacent[first].indexOf(last);
    if (place >= 0) search.implyLazily(not(this.loop.joins[this.around[first][place]]), path);
  }

  undo(level: number): void {
    const { paths, pathAt, visitedLevels } = this;
    while (this.visitedCount > 0 && visitedLevels[this.visitedCount - 1] > level) this.visitedCount--;
    let path = this.pathsEnd - RECORD;
    for (; paths[path + LEVEL] > level; path -= RECORD) {
      pathAt[paths[path + FIRST]] = paths[path + HEAD];
      pathAt[paths[path + LAST]] = paths[path + TAIL];
    }
    this.pathsEnd = path + RECORD;
    if (this.closed > path) this.closed = LONE_CELL;
  }

  propagate(): void {
    const { search, closed } = this;
    if (closed === LONE_CELL || !search.isTrue(this.guard)) return;
    const { visited } = this.loop;
    // A visited cell elsewhere is a conflict, and finding it first saves all the other deductions.
    const stray = this.firstVisitedOff(closed);
    if (stray !== undefined) search.implyLazily(not(visited[stray]), -closed);
    for (let cell = 0; cell < visited.length && !search.failed; cell++) {
      if (this.tracedAt[cell] !== this.traces) search.implyLazily(not(visited[cell]), -closed);
    }
  }

  /** The hint is the path that may not close or, negated, the loop that has. */
  explain(literal: Literal, hint: number, causes: Causes): void {
    const { paths } = this;
    const { joins, visited } = this.loop;
    for (const part of this.partsOf(Math.abs(hint), 1)) {
      if (joins[paths[part + EDGE]] !== not(literal)) causes.push(joins[paths[part + EDGE]]);
    }
    causes.push(this.guard);
    // Where more cells are visited for good than the path has, one of them lies elsewhere, and which is no matter.
    if (hint > 0 && this.visitedLevels[paths[hint + LENGTH]] > 0)
      causes.push(visited[this.firstVisitedOff(hint) as Cell]);
  }

  /** The path, and those that it was made of from `level` on. */
  private partsOf(path: number, level: number): number[] {
    const { paths } = this;
    const parts = [path];
    for (const part of parts) {
      for (let side = HEAD; side <= TAIL; side++) {
        const inner = paths[part + side];
        if (paths[inner + LEVEL] >= level && inner !== parts[parts.length - 1]) parts.push(inner);
      }
    }
    return parts;
  }

  /** It leaves the path's cells stamped with `traces`. */
  private firstVisitedOff(path: number): Cell | undefined {
    const { paths, tracedAt, ends } = this;
    const traced = ++this.traces;
    for (const part of this.partsOf(path, 0)) {
      const edge = paths[part + EDGE];
      tracedAt[ends[2 * edge]] = tracedAt[ends[2 * edge + 1]] = traced;
    }
    return this.visitedCells.find((cell, index) => index < this.visitedCount && tracedAt[cell] !== traced);
  }
}
