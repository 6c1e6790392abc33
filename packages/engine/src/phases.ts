import { grown } from "./buffers.js";
import type { Literal } from "./literal.js";
import type { Trail } from "./trail.js";

const RESTARTS_BEFORE_STEERING = 8;
const RESTARTS_PER_BEST = 16;
const NEVER_SET = 0;

/**
 * Which value to try for a variable: the one that it last had. In a long search, every other restart steers instead
 * towards the longest assignment that met no conflict, which finds a solution sooner where there are many.
 */
export class Phases {
  /** By variable: 1 to try it as true. */
  private latest = new Int8Array(0);
  /** By variable: the literal that was true in the longest assignment. */
  private best = new Int32Array(0);
  private bestLength = 0;
  private restarts = 0;

  constructor(private readonly trail: Trail) {}

  private get isSteering(): boolean {
    return this.restarts >= RESTARTS_BEFORE_STEERING && this.restarts % 2 === 1;
  }

  prefer(literal: Literal): void {
    this.latest[literal >> 1] = 1 - (literal & 1);
  }

  literalFor(variable: number): Literal {
    if (this.isSteering && this.best[variable] !== NEVER_SET) return this.best[variable];
    return 2 * variable + 1 - this.latest[variable];
  }

  /** Call it while the level of the conflict is the latest. */
  noteConflict(): void {
    const { literals, levelEnds, level } = this.trail;
    if (!this.isSteering || levelEnds[level - 1] <= this.bestLength) return;
    this.bestLength = levelEnds[level - 1];
    for (let position = 0; position < this.bestLength; position++)
      this.best[literals[position] >> 1] = literals[position];
  }

  noteRestart(): void {
    this.restarts++;
    // The longest so far may be a dead end.
    if (this.restarts % RESTARTS_PER_BEST === 0) this.bestLength = 0;
  }

  grow(variables: number): void {
    this.latest = grown(this.latest, variables);
    this.best = grown(this.best, variables);
  }

  clear(variables: number): void {
    this.latest.fill(0, 0, variables);
    this.best.fill(NEVER_SET, 0, variables);
    this.bestLength = this.restarts = 0;
  }
}
