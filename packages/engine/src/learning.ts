import { grown, IntList } from "./buffers.js";
import type { Literal } from "./literal.js";
import type { Network } from "./network.js";
import { BY_PROMISE, DECISION, KIND_MASK } from "./trail.js";

const UNSEEN = 0;
/** In the lesson, or implied by literals that are. */
const COVERED = 1;
const NOT_COVERED = 2;
const DEEPEST_MINIMISATION = 24;

/** Turns a conflict into a clause that keeps the search from meeting it again. */
export class Learning {
  private marks = new Int8Array(0);
  private readonly marked = new IntList();
  private readonly causes = new IntList();
  private readonly lesson = new IntList();
  private readonly levelStamps: number[] = [];
  private stamp = 0;

  constructor(private readonly network: Network) {}

  /** Learns from the trail's conflict, and jumps back to where the lesson forces something. */
  learn(): void {
    const { network, lesson } = this;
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
    this.unmarkAll();
    network.order.decay();
    if (lesson.length === 1) {
      network.backtrack(0);
      trail.assign(lesson.items[0], DECISION);
      return;
    }
    const glue = this.glue();
    network.backtrack(this.moveLatestTo(1));
    network.clauses.addForcing(lesson.items, lesson.length, glue);
  }

  /** Keeps the trail's conflict as a clause for good, though no constraint implies it. */
  forbidConflict(): void {
    const { lesson, network } = this;
    const { conflict } = network.trail;
    if (conflict.length < 2) return;
    lesson.length = 0;
    for (let index = 0; index < conflict.length; index++) lesson.push(conflict.items[index] ^ 1);
    this.moveLatestTo(0);
    this.moveLatestTo(1);
    network.clauses.add(lesson.items, lesson.length);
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
    const { network, lesson, marks } = this;
    const { trail, order } = network;
    const { levels, literals, level } = trail;
    lesson.length = 1;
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
        else lesson.push(cause ^ 1);
      }
      do position--;
      while (marks[literals[position] >> 1] === UNSEEN);
      if (--unresolved === 0) break;
      this.causes.length = 0;
      network.explain(literals[position], this.causes);
    }
    lesson.items[0] = literals[position] ^ 1;
  }

  /** Drops the literals that follow from the others. */
  private minimise(): void {
    const { lesson } = this;
    this.glue();
    let kept = 1;
    for (let index = 1; index < lesson.length; index++) {
      if (!this.followsFromLesson(lesson.items[index] ^ 1, 0)) lesson.items[kept++] = lesson.items[index];
    }
    lesson.length = kept;
  }

  private followsFromLesson(literal: Literal, depth: number): boolean {
    const { causes, marks, network } = this;
    const { levels, reasons } = network.trail;
    const kind = reasons[literal >> 1] & KIND_MASK;
    // A promised explanation costs more than a shorter clause would save.
    if (kind === DECISION || kind === BY_PROMISE || depth > DEEPEST_MINIMISATION) return false;
    const start = causes.length;
    network.explain(literal, causes);
    let follows = true;
    for (let index = start; follows && index < causes.length; index++) {
      const variable = causes.items[index] >> 1;
      if (levels[variable] === 0) continue;
      if (marks[variable] === UNSEEN) {
        const levelIsInLesson = this.levelStamps[levels[variable]] === this.stamp;
        const covered = levelIsInLesson && this.followsFromLesson(causes.items[index], depth + 1);
        this.mark(variable, covered ? COVERED : NOT_COVERED);
      }
      follows = marks[variable] === COVERED;
    }
    causes.length = start;
    return follows;
  }

  /** Stamps the levels that occur in the lesson, and counts them. */
  private glue(): number {
    const { lesson, levelStamps } = this;
    const { levels, level: deepest } = this.network.trail;
    while (levelStamps.length <= deepest) levelStamps.push(0);
    const stamp = ++this.stamp;
    let count = 0;
    for (let index = 0; index < lesson.length; index++) {
      const level = levels[lesson.items[index] >> 1];
      if (levelStamps[level] !== stamp) count++;
      levelStamps[level] = stamp;
    }
    return count;
  }

  /** Swaps into `place` the deepest literal from there on, which is the one to watch, and returns its level. */
  private moveLatestTo(place: number): number {
    const { items, length } = this.lesson;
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
