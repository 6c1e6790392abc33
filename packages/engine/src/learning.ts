import { grown, IntList } from "./buffers.js";
import type { Literal } from "./literal.js";
import type { Network } from "./network.js";
import { BY_LAZY_REASON, DECISION, IS_TRUE, KIND_MASK } from "./trail.js";

const UNSEEN = 0;
/** In the learnt clause, or implied by literals that are. */
const COVERED = 1;
const NOT_COVERED = 2;
const DEEPEST_MINIMISATION = 24;

/** Turns a conflict into a clause that keeps the search from meeting it again. */
export class Learning {
  private marks = new Int8Array(0);
  private readonly marked = new IntList();
  private readonly causes = new IntList();
  private readonly learnt = new IntList();
  private readonly levelStamps: number[] = [];
  private stamp = 0;

  constructor(private readonly network: Network) {}

  /** Learns from the trail's conflict, and jumps back to where the learnt clause forces something. */
  learn(): void {
    const { network, learnt } = this;
    const { trail } = network;
    // A propagator may find a conflict later than the level at which it arose.
    let level = 0;
    for (let index = 0; index < trail.conflict.length; index++) {
      level = Math.max(level, trail.levels[trail.conflict.items[index] >> 1]);
    }
    if (level === 0) {
      network.contradictory = true;
      return;
    }
    network.backtrack(level);
    network.phases.noteConflict();
    this.resolveToFirstCut();
    this.minimise();
    const glue = this.glue();
    const target = learnt.length === 1 ? 0 : this.moveLatestTo(1);
    network.probing.noteConflict(target, this.marks);
    this.unmarkAll();
    network.order.decay();
    network.backtrack(target);
    if (learnt.length === 1) trail.assign(learnt.items[0], DECISION);
    else network.clauses.addForcing(learnt.items, learnt.length, glue);
  }

  /**
   * Makes a conflict, and a clause for good, of literals that fix the projection as it is now. While decisions are
   * assumptions or in the projection, they stand for all that follows from them, which keeps the clause short.
   */
  forbidSolution(projection: readonly Literal[], assumptionCount: number): void {
    this.prepare();
    const { learnt, network, marks, marked } = this;
    const { conflict, levels, levelEnds, literals, values, level: deepest, length } = network.trail;
    for (const literal of projection)
      if (levels[literal >> 1] > 0 && marks[literal >> 1] === UNSEEN) this.mark(literal >> 1, COVERED);
    conflict.length = 0;
    let covered = 0;
    for (; covered < deepest; covered++) {
      const start = levelEnds[covered];
      if (start === length || levels[literals[start] >> 1] !== covered + 1) continue;
      if (covered >= assumptionCount && marks[literals[start] >> 1] === UNSEEN) break;
      conflict.push(literals[start]);
    }
    for (let index = 0; index < marked.length; index++) {
      const variable = marked.items[index];
      if (levels[variable] > covered) conflict.push(values[2 * variable] === IS_TRUE ? 2 * variable : 2 * variable + 1);
    }
    if (conflict.length < 2) return;
    learnt.length = 0;
    for (let index = 0; index < conflict.length; index++) learnt.push(conflict.items[index] ^ 1);
    this.moveLatestTo(0);
    this.moveLatestTo(1);
    network.clauses.add(learnt.items, learnt.length);
  }

  /** The decisions from which the given true literals follow. */
  decisionsBehind(literals: ArrayLike<Literal>): Literal[] {
    const { causes, network } = this;
    const { levels, reasons } = network.trail;
    const decisions: Literal[] = [];
    this.prepare();
    for (let index = 0; index < literals.length; index++) causes.push(literals[index]);
    while (causes.length > 0) {
      const literal = causes.items[--causes.length];
      if (levels[literal >> 1] === 0 || this.marks[literal >> 1] !== UNSEEN) continue;
      this.mark(literal >> 1, COVERED);
      if (reasons[literal >> 1] === DECISION) decisions.push(literal);
      else network.explain(literal, causes);
    }
    this.unmarkAll();
    return decisions;
  }

  /** Replaces the literals of this level by their causes, latest first, until only one is left. */
  private resolveToFirstCut(): void {
    this.prepare();
    const { network, learnt, marks } = this;
    const { trail, order } = network;
    const { levels, literals, level } = trail;
    learnt.length = 1;
    let unresolved = 0;
    let position = trail.length;
    for (let causes = trail.conflict; ; causes = this.causes) {
      for (let index = 0; index < causes.length; index++) {
        const cause = causes.items[index];
        const variable = cause >> 1;
        if (marks[variable] !== UNSEEN || levels[variable] === 0) continue;
        this.mark(variable, COVERED);
        order.bump(variable, 1);
        if (levels[variable] === level) unresolved++;
        else learnt.push(cause ^ 1);
      }
      do position--;
      while (marks[literals[position] >> 1] === UNSEEN);
      if (--unresolved === 0) break;
      this.causes.length = 0;
      network.explain(literals[position], this.causes);
    }
    learnt.items[0] = literals[position] ^ 1;
  }

  /** Drops the literals that follow from the others. */
  private minimise(): void {
    const { learnt } = this;
    this.glue();
    let kept = 1;
    for (let index = 1; index < learnt.length; index++) {
      if (!this.followsFromLearnt(learnt.items[index] ^ 1, 0)) learnt.items[kept++] = learnt.items[index];
    }
    learnt.length = kept;
  }

  private followsFromLearnt(literal: Literal, depth: number): boolean {
    const { causes, marks, network } = this;
    const { levels, reasons } = network.trail;
    const kind = reasons[literal >> 1] & KIND_MASK;
    // A lazy reason costs more than a shorter clause would save.
    if (kind === DECISION || kind === BY_LAZY_REASON || depth > DEEPEST_MINIMISATION) return false;
    const start = causes.length;
    network.explain(literal, causes);
    let follows = true;
    for (let index = start; follows && index < causes.length; index++) {
      const variable = causes.items[index] >> 1;
      if (levels[variable] === 0) continue;
      if (marks[variable] === UNSEEN) {
        const levelIsInLearnt = this.levelStamps[levels[variable]] === this.stamp;
        const covered = levelIsInLearnt && this.followsFromLearnt(causes.items[index], depth + 1);
        this.mark(variable, covered ? COVERED : NOT_COVERED);
      }
      follows = marks[variable] === COVERED;
    }
    causes.length = start;
    return follows;
  }

  /** Stamps the levels that occur in the learnt clause, and counts them. */
  private glue(): number {
    const { learnt, levelStamps } = this;
    const { levels, level: deepest } = this.network.trail;
    while (levelStamps.length <= deepest) levelStamps.push(0);
    const stamp = ++this.stamp;
    let count = 0;
    for (let index = 0; index < learnt.length; index++) {
      const level = levels[learnt.items[index] >> 1];
      if (levelStamps[level] !== stamp) count++;
      levelStamps[level] = stamp;
    }
    return count;
  }

  /** Swaps into `place` the deepest literal from there on, which is the one to watch, and returns its level. */
  private moveLatestTo(place: number): number {
    const { items, length } = this.learnt;
    const { levels } = this.network.trail;
    let latest = place;
    for (let index = place + 1; index < length; index++) {
      if (levels[items[index] >> 1] > levels[items[latest] >> 1]) latest = index;
    }
    const literal = items[latest];
    items[latest] = items[place];
    items[place] = literal;
    return levels[literal >> 1];
  }

  private prepare(): void {
    if (this.marks.length < this.network.capacity) this.marks = grown(this.marks, this.network.capacity);
    this.unmarkAll();
    this.causes.length = 0;
  }

  private mark(variable: number, mark: number): void {
    this.marks[variable] = mark;
    this.marked.push(variable);
  }

  private unmarkAll(): void {
    const { marks, marked } = this;
    while (marked.length > 0) marks[marked.items[--marked.length]] = UNSEEN;
  }
}
