import type { Model } from "@gp/solver";
import type { Masyu } from "./parse.js";
import type { MasyuVariables } from "./solve.js";

/** A guess at a circle has consequences soonest. */
const AT_A_CIRCLE = 0.5;

export function tune(model: Model, { loop }: MasyuVariables, { grid }: Masyu): void {
  model.clues("grid", grid, (_, cell) => {
    model.tryFirst(loop.exits(cell, "up"), AT_A_CIRCLE);
    model.tryFirst(loop.exits(cell, "left"), AT_A_CIRCLE);
  });
}
