import { grown } from "./buffers.js";
import { IS_OPEN, type Trail } from "./trail.js";

const DECAY = 0.95;
const HIGHEST_ACTIVITY = 1e100;
const NONE_OPEN = -1;

/**
 * Chooses the variable to decide: the one most involved in recent conflicts. Far more variables are bumped and taken
 * back than are chosen, so in place of a heap it only keeps a bound for each block of them.
 */
export class Order {
  private activities = new Float64Array(0);
  /** For each block, no less than the activity of any open variable in it. */
  private bounds = new Float64Array(0);
  private blockBits = 0;
  private variables = 0;
  private increment = 1;

  constructor(private readonly trail: Trail) {}

  /** The variable is open again. */
  insert(variable: number): void {
    const block = variable >> this.blockBits;
    if (this.bounds[block] < this.activities[variable]) this.bounds[block] = this.activities[variable];
  }

  bump(variable: number, conflicts: number): void {
    this.activities[variable] += conflicts * this.increment;
    this.insert(variable);
  }

  fade(variable: number, factor: number): void {
    this.activities[variable] *= factor;
  }

  /** Raising the increment ages all earlier bumps at once. */
  decay(): void {
    this.increment /= DECAY;
    if (this.increment < HIGHEST_ACTIVITY) return;
    const { activities } = this;
    for (let variable = 0; variable < activities.length; variable++) activities[variable] /= HIGHEST_ACTIVITY;
    this.increment /= HIGHEST_ACTIVITY;
  }

  /** One of the first so many variables must be open. */
  choose(variables: number): number {
    if (variables !== this.variables) {
      this.variables = variables;
      // There are about as many blocks as there are variables in one.
      this.blockBits = (32 - Math.clz32(variables)) >> 1;
      this.bounds.fill(Infinity, 0, (variables >> this.blockBits) + 1);
    }
    const { activities, bounds, blockBits } = this;
    const { values } = this.trail;
    let chosen = 0;
    let highest = NONE_OPEN;
    for (let block = 0; block << blockBits < variables; block++) {
      if (bounds[block] <= highest) continue;
      const end = Math.min((block + 1) << blockBits, variables);
      let bound = NONE_OPEN;
      for (let variable = block << blockBits; variable < end; variable++) {
        if (activities[variable] <= bound || values[2 * variable] !== IS_OPEN) continue;
        bound = activities[variable];
        if (bound <= highest) continue;
        highest = bound;
        chosen = variable;
      }
      bounds[block] = bound;
    }
    return chosen;
  }

  grow(variables: number): void {
    this.activities = grown(this.activities, variables);
    this.bounds = grown(this.bounds, variables);
  }

  clear(variables: number): void {
    this.activities.fill(0, 0, variables);
    this.variables = 0;
    this.increment = 1;
  }
}
