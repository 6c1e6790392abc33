import { type Causes, type Literal, not, type Propagator, type Search } from "@gp/engine";

/** The cells that one group could have, numbered in any way. Distances are from the first that it has. */
export interface Range {
  readonly adjacent: readonly (readonly number[])[];
  /** For each cell: the group has it. */
  readonly owns: readonly Literal[];
  /** The most cells that the group may have. */
  readonly size: number;
}

const FAR = 2 ** 30 - 1;

// What it costs to go through a cell.
const OWNED = 0;
const OPEN = 1;
const WALL = 2;

/** Rules out the cells that a group could reach only by taking more cells than it still lacks. */
export class WithinReach implements Propagator {
  readonly isSlow = true;
  private readonly costs: Uint8Array;
  private readonly distances: Int32Array;
  private readonly estimates: Int32Array;
  /** From the first cell, if nothing were known. */
  private readonly steps: Int32Array;
  private readonly fromSubject: Int32Array;
  private readonly queue: Int32Array;

  constructor(
    private readonly search: Search,
    private readonly guard: Literal,
    private readonly range: Range,
  ) {
    const { length } = range.owns;
    this.costs = new Uint8Array(length);
    this.distances = new Int32Array(length);
    this.estimates = new Int32Array(length);
    this.queue = new Int32Array(length);
    this.fromSubject = new Int32Array(length);
    this.steps = new Int32Array(length);
    this.costs.fill(OPEN);
    this.measure(0, range.size, this.steps, true);
    for (const literal of range.owns) search.watchBoth(literal);
  }

  propagate(): void {
    const { search, costs, distances } = this;
    const { owns, size } = this.range;
    if (!search.isTrue(this.guard)) return;
    let budget = size;
    for (let node = 0; node < owns.length; node++) {
      costs[node] = search.isFalse(owns[node]) ? WALL : search.isTrue(owns[node]) ? OWNED : OPEN;
      if (costs[node] === OWNED) budget--;
    }
    const root = costs.indexOf(OWNED);
    if (budget < 0 || root < 0) return;
    this.measure(root, budget, distances, false);
    for (let node = 0; node < owns.length && !search.failed; node++)
      if (distances[node] > budget && costs[node] !== WALL)
        search.implyLazily(not(owns[node]), node + root * owns.length);
  }

  /** The least cost of a path from `start` to each cell, both ends included, up to `budget`. Walls end a path, or are open. */
  private measure(start: number, budget: number, distances: Int32Array, crossesWalls: boolean): void {
    const { costs, queue } = this;
    const { adjacent } = this.range;
    distances.fill(FAR);
    distances[start] = costs[start] === OWNED ? 0 : 1;
    queue[0] = start;
    let count = 1;
    for (let from = 0, distance = distances[start]; from < count; distance++) {
      // First the owned cells, which are no further, and then the next layer.
      for (let index = from; index < count; index++) {
        if (costs[queue[index]] === WALL && !crossesWalls) continue;
        for (const next of adjacent[queue[index]]) {
          if (costs[next] !== OWNED || distances[next] !== FAR) continue;
          distances[next] = distance;
          queue[count++] = next;
        }
      }
      if (distance >= budget) return;
      for (const end = count; from < end; from++) {
        if (costs[queue[from]] === WALL && !crossesWalls) continue;
        for (const next of adjacent[queue[from]]) {
          if (distances[next] !== FAR) continue;
          distances[next] = distance + 1;
          queue[count++] = next;
        }
      }
    }
  }

  /** The walls that a short enough path could meet first and, unless those are enough, the cells that use up the size. */
  explain(literal: Literal, hint: number, causes: Causes): void {
    const { search, costs, fromSubject } = this;
    const { owns, size } = this.range;
    const subject = hint % owns.length;
    const root = (hint - subject) / owns.length;
    for (let node = 0; node < owns.length; node++)
      costs[node] = node !== subject && search.heldBefore(not(owns[node]), literal) ? WALL : OPEN;
    let budget = size;
    this.measure(subject, budget, fromSubject, false);
    const isNear = fromSubject[root] <= budget;
    if (isNear) {
      for (let node = 0; node < owns.length; node++) {
        if (node === subject || !search.heldBefore(owns[node], literal)) continue;
        costs[node] = OWNED;
        causes.push(owns[node]);
        budget--;
      }
      this.measure(subject, budget, fromSubject, false);
    } else causes.push(owns[root]);
    const estimates = isNear || root > 0 ? this.estimates : this.steps;
    if (estimates !== this.steps) this.measure(root, budget, estimates, true);
    for (let node = 0; node < owns.length; node++)
      if (costs[node] === WALL && fromSubject[node] + estimates[node] - 1 <= budget) causes.push(not(owns[node]));
    causes.push(this.guard);
  }
}
