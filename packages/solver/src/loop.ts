import { FALSE, type Literal, not } from "@gp/engine";
import {
  type Cell,
  cellCount,
  cells,
  type Direction,
  type Edge,
  edgeFrom,
  edgeSlots,
  edges,
  edgesAround,
  type Grid,
  type Size,
  step,
} from "@gp/grid";
import { requireConnected } from "./connected.js";
import { LoopPaths } from "./loop-paths.js";
import type { Model } from "./model.js";
import { type Picture, twoSignPicture } from "./picture.js";

/** The unknowns of a loop through the centres of cells. They mean nothing until `requireSingleLoop` ties them. */
export class LoopVariables {
  /** By cell. */
  readonly visited: Grid<Literal>;
  /** By edge. */
  readonly joins: readonly Literal[];

  constructor(
    model: Model,
    readonly size: Size,
  ) {
    const joins = new Array<Literal>(edgeSlots(size)).fill(FALSE);
    for (const edge of edges(size)) joins[edge] = model.boolean();
    this.joins = joins;
    this.visited = model.booleans(cellCount(size));
  }

  visits(cell: Cell): Literal {
    return this.visited[cell];
  }

  /** The loop leaves `cell` in a direction; or, with `beyond`, so leaves the cell that many steps further on. */
  exits(cell: Cell, direction: Direction, beyond = 0): Literal {
    const from = beyond === 0 ? cell : step(this.size, cell, direction, beyond);
    const edge = from === undefined ? undefined : edgeFrom(this.size, from, direction);
    return edge === undefined ? FALSE : this.joins[edge];
  }
}

export const loopVariables = (model: Model, size: Size): LoopVariables => new LoopVariables(model, size);

/** `offLoop` is the sign of the cells that the loop leaves out. */
export const loopPicture = (loop: LoopVariables, offLoop = "."): Picture => ({
  cells: twoSignPicture(loop.visited, "o", offLoop).cells,
  joins: loop.joins,
});

/** The paths alone settle most puzzles. Faces add parity, and a flood sees a part that is walled off while still open. */
const CONFLICTS_BEFORE_HELP = 40;

/** The joins make one closed loop through the visited cells. State the clues first: less is then left to build. */
export function requireSingleLoop(model: Model, loop: LoopVariables): void {
  const { size, visited, joins } = loop;
  model.define(() => {
    const around = edgesAround(size);
    for (const cell of cells(size)) requireTwoOrNone(model, visited[cell], around[cell], joins);
  });
  model.requireAny(visited);
  model.propagator((search, guard) => new LoopPaths(search, guard, loop));
  model.ifHard(CONFLICTS_BEFORE_HELP, () => {
    model.define(() => colourFaces(model, loop));
    requireConnected(model, size, visited, joins);
  });
}

/** A visited cell has two of its edges, and any other has none. */
function requireTwoOrNone(model: Model, visited: Literal, around: readonly Edge[], joins: readonly Literal[]): void {
  const sideAt = (place: number): Literal => (place < around.length ? joins[around[place]] : FALSE);
  let side = sideAt(0);
  let second = sideAt(1);
  let third = sideAt(2);
  let fourth = sideAt(3);
  for (let turn = 0; turn < 4; turn++) {
    model.implies(side, visited);
    model.impliesAny(visited, [second, third, fourth]);
    model.requireAny([not(second), not(third), not(fourth)]);
    const first = side;
    side = second;
    second = third;
    third = fourth;
    fourth = first;
  }
}

/** Each corner between four cells is inside or outside the loop, and the loop runs just where the two meet. */
function colourFaces(model: Model, { size, joins }: LoopVariables): void {
  const insideAbove = new Array<Literal>(size.columns).fill(FALSE);
  for (let row = 0; row + 1 < size.rows; row++) {
    let insideLeft = FALSE;
    for (let column = 0; column < size.columns; column++) {
      const cell = row * size.columns + column;
      const inside = column + 1 < size.columns ? model.xor(insideAbove[column], joins[2 * cell]) : FALSE;
      model.requireEven(insideLeft, inside, joins[2 * cell + 1]);
      insideAbove[column] = insideLeft = inside;
    }
  }
  const lastRow = (size.rows - 1) * size.columns;
  for (let column = 0; column + 1 < size.columns; column++)
    model.same(insideAbove[column], joins[2 * (lastRow + column)]);
}
