import { grown } from "./buffers.js";
import { IS_OPEN, type Trail } from "./trail.js";

const DECAY = 0.95;
const HIGHEST_ACTIVITY = 1e100;
const ABSENT = 0;

/** Chooses the variable to decide: the one most involved in recent conflicts. */
export class Order {
  private activities = new Float64Array(0);
  /** A binary heap of variables, most active first, with its root at index 1. */
  private heap = new Int32Array(0);
  private heapIndexes = new Int32Array(0);
  private heapSize = 0;
  private increment = 1;

  constructor(private readonly trail: Trail) {}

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

  /** Some variable must be open. */
  choose(): number {
    const { values } = this.trail;
    let variable = this.takeTop();
    while (values[2 * variable] !== IS_OPEN) variable = this.takeTop();
    return variable;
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
    this.heap = grown(this.heap, variables + 1);
    this.heapIndexes = grown(this.heapIndexes, variables);
  }

  clear(variables: number): void {
    this.activities.fill(0, 0, variables);
    this.heapIndexes.fill(ABSENT, 0, variables);
    this.heapSize = 0;
    this.increment = 1;
  }
}
