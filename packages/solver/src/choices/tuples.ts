import { type Causes, type Literal, not, type Propagator, type Search } from "@gp/engine";
import { times } from "@gp/grid";
import type { Model } from "../model.js";
import type { Choice } from "./choice.js";
import type { LinePlace } from "./ways.js";

/**
 * The line takes the values of one of the tuples, which give each value by its index in its choice.
 * Hints speak of the ways that are left to fill the `place`.
 */
export function requireTuple<T>(
  model: Model,
  line: readonly Choice<T>[],
  tuples: readonly (readonly number[])[],
  place?: LinePlace<T>,
): void {
  model.instance(
    () => model.teaching.choices.tupleWords(line, tuples, place),
    () => stateTuples(model, line, tuples),
  );
}

function stateTuples(model: Model, line: readonly Choice<unknown>[], tuples: readonly (readonly number[])[]): void {
  const literals: Literal[] = [];
  const firstLabels = [0];
  for (const choice of line) firstLabels.push(literals.push(...choice.literals));
  const holders = times(literals.length, (): number[] => []);
  for (const tuple of tuples) {
    for (let position = 0; position < line.length; position++) {
      const holder = holders[firstLabels[position] + tuple[position]];
      for (let other = 0; other < line.length; other++) holder.push(firstLabels[other] + tuple[other]);
    }
  }
  model.spend(tuples.length);
  for (let label = 0; label < literals.length; label++) {
    if (holders[label].length === 0) model.require(not(literals[label]));
  }
  if (tuples.length > 1) model.propagator((search, guard) => new Tuples(search, guard, literals, firstLabels, holders));
}

// What is known of a label, which stands for one value at one position.
const OPEN = 0;
const SUPPORTED = 1;
const OUT = 2;
const BLAMED = 3;

/** Rules out each value that is in no tuple that still fits. It keeps nothing that would need undoing. */
class Tuples implements Propagator {
  private readonly width: number;
  private readonly states: number[];

  constructor(
    private readonly search: Search,
    private readonly guard: Literal,
    private readonly literals: readonly Literal[],
    /** By position, with one more entry to end the last. */
    private readonly firstLabels: readonly number[],
    /** By label: the labels of each tuple that holds it, one tuple after another. */
    private readonly holders: readonly (readonly number[])[],
  ) {
    this.width = firstLabels.length - 1;
    this.states = literals.map(() => OPEN);
    for (const literal of literals) search.watch(not(literal));
  }

  propagate(): void {
    const { search, literals, firstLabels, holders, states, width } = this;
    if (!search.isTrue(this.guard)) return;
    // Every tuple that fits holds an open label at each position, so it is enough to look through one position's.
    let cheapest = 0;
    let leastWork = Number.MAX_SAFE_INTEGER;
    for (let position = 0; position < width; position++) {
      let work = 0;
      for (let label = firstLabels[position]; label < firstLabels[position + 1]; label++) {
        states[label] = search.isFalse(literals[label]) ? OUT : OPEN;
        if (states[label] === OPEN) work += holders[label].length;
      }
      if (work >= leastWork) continue;
      leastWork = work;
      cheapest = position;
    }
    for (let label = firstLabels[cheapest]; label < firstLabels[cheapest + 1]; label++) {
      if (states[label] !== OUT) this.markSupported(holders[label]);
    }
    for (let label = 0; label < literals.length && !search.failed; label++) {
      if (states[label] === OPEN) search.implyLazily(not(literals[label]), label);
    }
  }

  private markSupported(tuples: readonly number[]): void {
    const { states, width } = this;
    for (let start = 0; start < tuples.length; start += width) {
      const end = start + width;
      let entry = start;
      while (entry < end && states[tuples[entry]] !== OUT) entry++;
      if (entry === end) for (entry = start; entry < end; entry++) states[tuples[entry]] = SUPPORTED;
    }
  }

  /** Blames the other values that were fixed, and one label that was out for each tuple which those leave. */
  explain(literal: Literal, forced: number, causes: Causes): void {
    const { search, literals, firstLabels, states, width } = this;
    for (let position = 0; position < width; position++) {
      const first = firstLabels[position];
      const end = firstLabels[position + 1];
      let fixed = -1;
      for (let label = first; label < end; label++) {
        states[label] = search.heldBefore(not(literals[label]), literal) ? OUT : OPEN;
        if (states[label] === OPEN && search.heldBefore(literals[label], literal)) fixed = label;
      }
      if (fixed < 0 || fixed === forced) continue;
      causes.push(literals[fixed]);
      for (let label = first; label < end; label++) if (label !== fixed) states[label] = BLAMED;
    }
    const tuples = this.holders[forced];
    for (let start = 0; start < tuples.length; start += width) {
      let culprit = tuples[start];
      for (let entry = start + 1; entry < start + width; entry++) {
        if (states[tuples[entry]] > states[culprit]) culprit = tuples[entry];
      }
      if (states[culprit] === OUT) causes.push(not(literals[culprit]));
      states[culprit] = BLAMED;
    }
    causes.push(this.guard);
  }
}
