import { grown } from "./buffers.js";
import type { Literal } from "./literal.js";
import { IS_OPEN, type Trail } from "./trail.js";

const DECAY = 0.95;
const HIGHEST_ACTIVITY = 1e100;
const ABSENT = 0;

/** Chooses decisions: the variable most involved in recent conflicts, with the value that it last had. */
export class Order {
  private activities = new Float64Array(0);
  /** By variable: 1 to try it as true first. */
  private phases = new Int8Array(0);
  /** A binary heap of variables, most active first, with its root at index 1. */
  private heap = new Int32Array(0);
  private heapIndexes = new Int32Array(0);
  private heapSize = 0;
  private increment = 1;

  constructor(private readonly trail: Trail) {}

  prefer(literal: Literal): void {
    this.phases[literal >> 1] = 1 - (literal & 1);
  }

  /** Gives a variable a random first value, and a random place among those that no conflict has touched. */
  scramble(variable: number, seed: number): void {
    let mixed = Math.imul(variable + Math.imul(seed, 0x9e3779b9), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0x27d4eb2f);
    this.phases[variable] = mixed >>> 31;
    this.activities[variable] = ((mixed >>> 8) & 0xffff) * 1e-9;
  }

  insert(variable: number): void {
    if (this.heapIndexes[variable] === ABSENT) this.siftUp(variable, ++this.heapSize);
  }

  bump(variable: number, conflicts: number): void {
    this.activities[variable] += conflicts * this.increment;
    if (this.heapIndexes[variable] !== ABSENT) this.siftUp(variable, this.heapIndexes[variable]);
  }

  /** Raising the increment ages all earlier bumps at once. */
  decay(): void {
    this.increment /= DECAY;
    if (this.increment < HIGHEST_ACTIVITY) return;
    const { activities } = this;
    for (let variable = 0; variable < activities.length; variable++) activities[variable] /= HIGHEST_ACTIVITY;
    this.increment /= HIGHEST_ACTIVITY;
  }

  /** The next decision. Some variable must be open. */
  choose(): Literal {
    const { values } = this.trail;
    let variable = this.takeTop();
    while (values[2 * variable] !== IS_OPEN) variable = this.takeTop();
    return 2 * variable + 1 - this.phases[variable];
  }

  private siftUp(variable: number, from: number): void {
    const { heap, heapIndexes, activities } = this;
    let index = from;
    for (; index > 1 && activities[heap[index >> 1]] < activities[variable]; index >>= 1) {
      heap[index] = heap[index >> 1];
      heapIndexes[heap[index]] = index;
    }
    heap[index] = variable;
    heapIndexes[variable] = index;
  }

  private takeTop(): number {
    const { heap, heapIndexes, activities } = this;
    const top = heap[1];
    const sinking = heap[this.heapSize--];
    const { heapSize } = this;
    let index = 1;
    for (let child = 2; child <= heapSize; child = 2 * index) {
      if (child < heapSize && activities[heap[child + 1]] > activities[heap[child]]) child++;
      if (activities[heap[child]] <= activities[sinking]) break;
      heap[index] = heap[child];
      heapIndexes[heap[index]] = index;
      index = child;
    }
    heap[index] = sinking;
    heapIndexes[sinking] = index;
    heapIndexes[top] = ABSENT;
    return top;
  }

  grow(variables: number): void {
    this.activities = grown(this.activities, variables);
    this.phases = grown(this.phases, variables);
    this.heap = grown(this.heap, variables + 1);
    this.heapIndexes = grown(this.heapIndexes, variables);
  }

  clear(variables: number): void {
    this.activities.fill(0, 0, variables);
    this.phases.fill(0, 0, variables);
    this.heapIndexes.fill(ABSENT, 0, variables);
    this.heapSize = 0;
    this.increment = 1;
  }
}
