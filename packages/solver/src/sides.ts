import { FALSE, type Literal, not } from "@gp/engine";
import { type Cell, cellCount, cellName, corners, edgeSlots, type Grid, type Size, sidePlaces } from "@gp/grid";
import { Choice } from "./choices/choice.js";
import { cornerOf } from "./loops/side-corners.js";
import { type LoopVariables, loopVariables } from "./loops/variables.js";
import type { Model } from "./model.js";
import type { Picture } from "./picture.js";

const NO_MARK = /* @__PURE__ */ new Choice<string>([], []);

/** The unknowns of a loop along the grid lines, and their picture: borders inside the grid, and marks on its rim. */
export function sideLoop(model: Model, size: Size): { loop: LoopVariables; picture: Picture } {
  const loop = loopVariables(model, corners(size), { noun: "corner" });
  const cells = new Array<Choice<string>>(cellCount(size)).fill(NO_MARK);
  const joins = new Array<Literal>(edgeSlots(size)).fill(FALSE);
  for (const { side, cell, border } of sidePlaces(size)) {
    const line = loop.joins[side];
    if (border !== undefined) joins[border] = not(line);
    else if (cells[cell] === NO_MARK) cells[cell] = new Choice(["#", "."], [line, not(line)]);
    // A cell has one mark for all its stretches of the frame, as it is inside the loop or it is not.
    else model.define(() => model.same(line, cells[cell].is("#")));
  }
  return { loop, picture: { cells, joins } };
}

/** The loop of `sideLoop` runs along so many sides of a cell. */
export function requireSides(model: Model, size: Size, loop: LoopVariables, cell: Cell, count: number): void {
  const { near, far } = cornerOf(size, loop, cell, 0);
  const sides = [...near, ...far];
  model.instance(
    () =>
      model.teaching.shading.countWords(
        { name: `the ${count} at ${cellName(size, cell)}`, cells: [cell] },
        sides,
        count,
        "line",
      ),
    () => model.count(sides, count),
  );
}

/**
 * For hints: the classic patterns of the `numbers` in a `field`, and inside and outside. They follow from `requireSides`,
 * under a rule called `number`, and from the rules `unbroken` and `one-loop`.
 */
export function teachSides(
  model: Model,
  size: Size,
  loop: LoopVariables,
  field: string,
  numbers: Grid<number | null>,
): void {
  model.pattern(() => {
    const { insideWords, keepCrossingsEven, stateSidePatterns, stateWindingThrees } = model.teaching.loops;
    const grid = { size, loop, field, numbers };
    model.rule("unbroken", () => {
      keepCrossingsEven(model, loop, () => insideWords(size, loop));
      model.rule("number", () => {
        stateSidePatterns(model, grid);
        model.rule("one-loop", () => stateWindingThrees(model, grid));
      });
    });
  });
}
