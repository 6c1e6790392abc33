import { FALSE, not } from "@gp/engine";
import { cellsWhere, neighbours } from "@gp/grid";
import type { Place } from "../instance.js";
import type { Model } from "../model.js";
import type { Shading } from "../shading/shading.js";
import type { LoopVariables } from "./variables.js";

/** Every cell but a hole is on the loop or else shaded. Hints call the latter by `noun`. */
export const offLoop = (model: Model, loop: LoopVariables, noun = "shaded cell"): Shading =>
  model.call(
    noun,
    loop.visited.map((visited) => (visited === FALSE ? FALSE : not(visited))),
  );

/**
 * A cell beside a shaded one is on the loop, and needs two of its other sides: so nothing next to a corner is shaded.
 * It follows from `requireUnbroken` where the cells that are `offLoop` share no edge.
 */
export function leaveWaysOut(model: Model, loop: LoopVariables, shaded: Shading): void {
  const adjacent = neighbours(loop.size);
  model.each(
    cellsWhere(loop.visited, (visited) => visited !== FALSE),
    (cell) => model.teaching.loops.waysOutWords(loop, shaded, cell, model.nounOf(shaded)),
    (cell) => {
      const sides = loop.sides(cell);
      adjacent[cell].forEach((beside, place) => {
        if (model.rulesOut(shaded[beside])) return;
        const others = sides.toSpliced(place, 1);
        for (let leftOut = 0; leftOut < others.length; leftOut++)
          model.impliesAny(shaded[beside], others.toSpliced(leftOut, 1));
      });
    },
  );
}

/** For hints: what the ways to shade `count` cells of a place, no two side by side, have in common. */
export function listWaysApart(model: Model, loop: LoopVariables, shaded: Shading, place: Place, count: number): void {
  model.pattern(() => model.teaching.loops.listWaysApart(model, loop, shaded, place, count));
}

/** The fuller a place must be, the more follows from leaving one of its cells unshaded. */
const IN_A_FULL_PLACE = 30;

/** For search: has it guess first in the places that hold many shaded cells for their size. */
export function tryFullPlace(model: Model, shaded: Shading, { cells }: Place, count: number): void {
  for (const cell of cells) model.tryFirst(not(shaded[cell]), (IN_A_FULL_PLACE * count) / cells.length);
}
