import type { Literal } from "@gp/engine";
import type { Model } from "../model.js";
import type { Choice } from "./choice.js";
import { workspaceOf } from "./workspace.js";

export const REJECT = -1;

/** Reads a line of choices one at a time. Its states are whole numbers below 2³¹. */
export interface Automaton {
  readonly start: number;
  /**
   * The state after the choice at `position` has taken the value at index `option`, or `REJECT`.
   * Every state after the last choice is accepted. The earlier it rejects, the quicker it is unrolled.
   */
  next(state: number, option: number, position: number): number;
}

// An arc is three numbers: the node that it leaves, its label, and the node that it enters.
export const LABEL = 1;
export const TARGET = 2;
export const ARC = 3;

/** Every way to fill a line that an automaton accepts, as the paths through layers of arcs from node 0. */
export interface Diagram {
  /** By position. */
  readonly layers: readonly number[][];
  readonly nodeCount: number;
  /** By label, each of which stands for one value at one position. */
  readonly literals: readonly Literal[];
  /** By position: its first label. One more entry ends the last position. */
  readonly firstLabels: readonly number[];
}

/** The end of every path. */
export const GOAL = 1;

/** Leaves out the values that are ruled out already. Gives nothing if it would take more than `mostArcs`. */
export function unroll(
  model: Model,
  line: readonly Choice<unknown>[],
  automaton: Automaton,
  mostArcs: number,
): Diagram | undefined {
  const { table } = workspaceOf(model);
  const literals: Literal[] = [];
  const firstLabels = [0];
  const layers: number[][] = [];
  let states = [automaton.start, 0];
  let firstNode = 0;
  let nodeCount = GOAL + 1;
  let arcsLeft = mostArcs;
  for (let position = 0; position < line.length; position++) {
    const arcs: number[] = [];
    const options = line[position].literals;
    const isLast = position === line.length - 1;
    table.clear(Math.min(arcsLeft, (options.length * states.length) / 2) + 1);
    for (let option = 0; option < options.length; option++) {
      if (model.rulesOut(options[option])) continue;
      model.spend(1 + (states.length >> 4));
      const label = literals.push(options[option]) - 1;
      for (let entry = 0; entry < states.length; entry += 2) {
        const next = automaton.next(states[entry], option, position);
        if (next === REJECT) continue;
        if (--arcsLeft < 0) return undefined;
        arcs.push(firstNode + (entry >> 1), label, isLast ? GOAL : nodeCount + table.indexOf(next));
      }
    }
    layers.push(arcs);
    firstLabels.push(literals.length);
    states = table.states;
    firstNode = nodeCount;
    nodeCount += states.length >> 1;
  }
  return { layers, nodeCount, literals, firstLabels };
}
