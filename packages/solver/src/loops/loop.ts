import { FALSE, type Literal, not, TRUE } from "@gp/engine";
import {
  type Cell,
  cellCount,
  cells,
  type Direction,
  edgeFrom,
  edgeSlots,
  edges,
  edgesAround,
  type Grid,
  type Size,
  step,
} from "@gp/grid";
import { requireConnected } from "../connection/connected.js";
import type { Model } from "../model.js";
import { type Picture, twoSignPicture } from "../picture.js";
import { EarlyLoops } from "./early-loops.js";
import { LoopPaths } from "./loop-paths.js";
import { earlyLoopWords, SPARE_SIDES, throughWords } from "./loop-words.js";

/** The unknowns of a loop through the centres of cells. They mean nothing until `requireUnbroken` ties them. */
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
    this.visited = model.call("loop cell", model.booleans(cellCount(size)));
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
  model.regardless(() => requireUnbroken(model, loop));
  requireOneLoop(model, loop);
}

/** Lines neither branch nor end: a visited cell has two of its edges, and any other has none. */
export function requireUnbroken(model: Model, loop: LoopVariables): void {
  const { size, visited, joins } = loop;
  const around = edgesAround(size);
  const forEachSide = (cell: Cell, visit: (...sides: [Literal, Literal, Literal, Literal]) => void): void => {
    const sideAt = (place: number): Literal => (place < around[cell].length ? joins[around[cell][place]] : FALSE);
    const [up, right, down, left] = [sideAt(0), sideAt(1), sideAt(2), sideAt(3)];
    visit(up, right, down, left);
    visit(right, down, left, up);
    visit(down, left, up, right);
    visit(left, up, right, down);
  };
  model.each(
    cells(size),
    () => SPARE_SIDES,
    (cell) =>
      forEachSide(cell, (side, second, third, fourth) => {
        model.implies(side, visited[cell]);
        model.requireAny([not(second), not(third), not(fourth)]);
      }),
  );
  model.each(
    cells(size),
    (cell) => throughWords(loop, cell),
    (cell) => forEachSide(cell, (_, second, third, fourth) => model.impliesAny(visited[cell], [second, third, fourth])),
  );
}

/** Lines that are `requireUnbroken` make just one loop. */
export function requireOneLoop(model: Model, loop: LoopVariables): void {
  const { size, visited, joins } = loop;
  model.instance(
    () => ({ name: "the rule that there is a loop", isScattered: true, broken: () => "no cell is left for the loop" }),
    () => model.requireAny(visited),
  );
  if (model.foldsClues) {
    model.propagator((search, guard) => new (guard === TRUE ? LoopPaths : EarlyLoops)(search, guard, loop));
    model.ifHard(CONFLICTS_BEFORE_HELP, () => {
      colourFaces(model, loop);
      requireConnected(model, size, visited, joins);
    });
    return;
  }
  model.instance(
    () => earlyLoopWords(loop),
    () => model.propagator((search, guard) => new EarlyLoops(search, guard, loop)),
  );
  requireConnected(model, size, visited, joins);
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
