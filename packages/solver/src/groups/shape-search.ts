import type { Cell } from "@gp/grid";
import type { Position } from "../instance.js";
import type { Growth } from "./growth.js";

const FREE = 0;
const TAKEN = 1;
const BARRED = 2;

/** What a search for a shape ran into. */
export interface Obstacles {
  deadEnds: number;
  /** The members that it touched, its own among them. */
  readonly touched: Set<Cell>;
}

/** Looks for a shape of just the area that keeps to borders and joins, and touches no member outside it. */
export class ShapeSearch {
  readonly shape: Cell[] = [];

  /** It borrows `states`, which are all 0 before and after. It goes on past a shape unless `accepts` takes it. */
  constructor(
    private readonly growth: Growth,
    private readonly states: Uint8Array,
    private readonly position: Position,
    private readonly obstacles: Obstacles | undefined,
    private readonly accepts?: (shape: readonly Cell[]) => boolean,
  ) {}

  from(start: Cell, barred: Cell | undefined): boolean {
    const { states, shape } = this;
    if (barred !== undefined) states[barred] = BARRED;
    const isFound = this.take(start) && this.extend(0);
    for (const cell of shape) states[cell] = FREE;
    if (barred !== undefined) states[barred] = FREE;
    return isFound;
  }

  /** Takes a cell with all that must come with it. False if that cannot be. */
  private take(first: Cell): boolean {
    const { growth, states, position, shape } = this;
    states[first] = TAKEN;
    for (let index = shape.push(first) - 1; index < shape.length; index++) {
      const cell = shape[index];
      const around = growth.adjacent[cell];
      for (let place = 0; place < around.length; place++) {
        const next = around[place];
        if (states[next] === TAKEN) {
          if (growth.isParted(position, cell, place)) return false;
        } else if (growth.comesWith(position, cell, place)) {
          if (this.obstacles && position.knows(growth.members[next])) this.obstacles.touched.add(next);
          if (states[next] === BARRED || shape.length === growth.area || !growth.canTake(position, next)) return false;
          states[next] = TAKEN;
          shape.push(next);
        }
      }
    }
    return true;
  }

  /** Each neighbour is taken or else barred, so that no shape is tried twice. */
  private extend(from: number): boolean {
    const { growth, states, position, shape } = this;
    const { length } = shape;
    if (length === growth.area) return this.accepts?.(shape) ?? true;
    const tried: Cell[] = [];
    let isFound = false;
    for (let index = from; index < length && !isFound; index++) {
      for (const next of growth.adjacent[shape[index]]) {
        if (states[next] !== FREE || !growth.canTake(position, next)) continue;
        if (this.take(next)) isFound = this.extend(index);
        else if (this.obstacles) this.obstacles.deadEnds++;
        if (isFound) break;
        for (const cell of shape.splice(length)) states[cell] = FREE;
        states[next] = BARRED;
        tried.push(next);
      }
    }
    for (const cell of tried) states[cell] = FREE;
    return isFound;
  }
}
