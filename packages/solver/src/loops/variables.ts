import { FALSE, type Literal, not, TRUE } from "@gp/engine";
import {
  type Board,
  type Cell,
  type Direction,
  type Edge,
  edgeEnds,
  edgeFrom,
  edgeSlots,
  edges,
  edgesAround,
  type Grid,
  makeGrid,
  step,
} from "@gp/grid";
import { Choice } from "../choices/choice.js";
import type { Model } from "../model.js";
import type { Picture } from "../picture.js";

/** How hints speak of the places that a line runs through. The board gives each its name. */
export interface NodeWords {
  /** `corner`. Unless given they are cells, and hints point at them. */
  readonly noun?: string;
}

export interface LoopOptions extends NodeWords {
  /** Cells that are no part of the board, as those of Yajilin's clues. Their literals are `FALSE`. */
  readonly holes?: Grid<boolean>;
}

/** The unknowns of a line through the cells of a board. They mean nothing until `requireUnbroken` or `requirePath` ties them. */
export class LoopVariables {
  /** By cell. */
  readonly visited: Grid<Literal>;
  /** By edge. */
  readonly joins: readonly Literal[];
  /** What hints call the cells of its board. */
  readonly noun: string;
  private readonly around: Grid<readonly Edge[]>;

  constructor(
    model: Model,
    readonly size: Board,
    { noun = "cell", holes }: LoopOptions = {},
  ) {
    const joins = new Array<Literal>(edgeSlots(size)).fill(FALSE);
    for (const edge of edges(size))
      if (!holes || !(holes[edgeEnds(size, edge)[0]] || holes[edgeEnds(size, edge)[1]])) joins[edge] = model.boolean();
    this.joins = joins;
    this.noun = noun;
    this.around = edgesAround(size);
    this.visited = model.call(
      `loop ${noun}`,
      makeGrid(size, (cell) => (holes?.[cell] ? FALSE : model.boolean())),
    );
  }

  visits(cell: Cell): Literal {
    return this.visited[cell];
  }

  /** The joins at a cell, in the order of its `neighbours`. */
  sides(cell: Cell): Literal[] {
    return this.around[cell].map((edge) => this.joins[edge]);
  }

  /** The loop leaves `cell` in a direction; or, with `beyond`, so leaves the cell that many steps further on. */
  exits(cell: Cell, direction: Direction, beyond = 0): Literal {
    const from = beyond === 0 ? cell : step(this.size, cell, direction, beyond);
    const edge = from === undefined ? undefined : edgeFrom(this.size, from, direction);
    return edge === undefined ? FALSE : this.joins[edge];
  }
}

export const loopVariables = (model: Model, board: Board, options?: LoopOptions): LoopVariables =>
  new LoopVariables(model, board, options);

const HOLE = /* @__PURE__ */ new Choice(["."], [TRUE]);

/** `offLoop` is the sign of the cells that the loop leaves out. */
export function loopPicture({ visited, joins }: LoopVariables, offLoop = "."): Picture {
  const signs = ["o", offLoop];
  return {
    cells: visited.map((literal) => (literal === FALSE ? HOLE : new Choice(signs, [literal, not(literal)]))),
    joins,
  };
}
