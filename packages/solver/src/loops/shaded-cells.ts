import { FALSE, not } from "@gp/engine";
import { cellsWhere, neighbours } from "@gp/grid";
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
