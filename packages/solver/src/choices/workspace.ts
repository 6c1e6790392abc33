import type { Engine } from "@gp/engine";
import type { Model } from "../model.js";

/** Numbers the states of one layer. A `Map` would double the time that unrolling takes. */
class StateTable {
  states: number[] = [];
  private slots = new Int32Array(0);
  private shift = 0;

  clear(mostStates: number): void {
    const bits = 33 - Math.clz32(mostStates);
    if (this.slots.length < 1 << bits) this.slots = new Int32Array(1 << bits);
    this.shift = 32 - bits;
    this.states = [];
  }

  indexOf(state: number): number {
    const { slots, states, shift } = this;
    // Slots are never wiped: an entry counts only if the state that it points to points back.
    for (let slot = Math.imul(state, 0x9e3779b1) >>> shift; ; slot = (slot + 1) & (-1 >>> shift)) {
      const entry = slots[slot];
      if (entry >= states.length || states[entry + 1] !== slot) {
        slots[slot] = states.length;
        states.push(state, slot);
        return slots[slot] >> 1;
      }
      if (states[entry] === state) return entry >> 1;
    }
  }
}

/** Working space that the diagrams of one engine share. A mark counts only in the pass that made it. */
export class Workspace {
  readonly table = new StateTable();
  nodeMarks = new Float64Array(0);
  labelMarks = new Float64Array(0);
  private passes = 0;

  reserve(nodeCount: number, labelCount: number): void {
    if (this.nodeMarks.length < nodeCount) this.nodeMarks = new Float64Array(2 * nodeCount);
    if (this.labelMarks.length < labelCount) this.labelMarks = new Float64Array(2 * labelCount);
  }

  newMark(): number {
    return ++this.passes;
  }
}

const workspaces = new WeakMap<Engine, Workspace>();

/** It lives as long as the model's engine, and is reused with that engine's buffers. */
export function workspaceOf({ engine }: Model): Workspace {
  const workspace = workspaces.get(engine) ?? new Workspace();
  workspaces.set(engine, workspace);
  return workspace;
}
