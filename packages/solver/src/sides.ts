import { FALSE, type Literal, not } from "@gp/engine";
import {
  type Cell,
  cellName,
  cellsBeside,
  corners,
  edgeBetween,
  edgeSlots,
  edges,
  makeGrid,
  type Size,
  sidesOf,
} from "@gp/grid";
import { Choice } from "./choices/choice.js";
import { countWords } from "./count.js";
import { type LoopVariables, loopVariables } from "./loops/variables.js";
import type { Model } from "./model.js";
import type { Picture } from "./picture.js";

/** The unknowns of a loop along the grid lines, and their picture: borders inside the grid, and marks on its rim. */
export function sideLoop(model: Model, size: Size): { loop: LoopVariables; picture: Picture } {
  const loop = loopVariables(model, corners(size), { noun: "corner" });
  const cells = makeGrid(size, () => new Choice<string>([], []));
  const joins = new Array<Literal>(edgeSlots(size)).fill(FALSE);
  for (const side of edges(loop.size)) {
    const [one, other] = cellsBeside(size, side);
    const line = loop.joins[side];
    const cell = one ?? other ?? 0;
    if (one !== undefined && other !== undefined) joins[edgeBetween(size, one, other)] = not(line);
    else if (cells[cell].values.length === 0) cells[cell] = new Choice(["#", "."], [line, not(line)]);
    // A cell has one mark for all its stretches of the frame, as it is inside the loop or it is not.
    else model.define(() => model.same(line, cells[cell].is("#")));
  }
  return { loop, picture: { cells, joins } };
}

/** The loop of `sideLoop` runs along so many sides of a cell. */
export function requireSides(model: Model, size: Size, loop: LoopVariables, cell: Cell, count: number): void {
  const sides = sidesOf(size, cell).map((side) => loop.joins[side]);
  model.instance(
    () => countWords({ name: `the ${count} at ${cellName(size, cell)}`, cells: [cell] }, sides, count, "line"),
    () => model.count(sides, count),
  );
}
