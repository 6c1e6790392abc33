import { not } from "@gp/engine";
import type { Grid, Size } from "@gp/grid";
import type { Model } from "../model.js";
import { CORNERS, cornerOf } from "./side-corners.js";
import { findThrees, numberElsewhere } from "./threes.js";
import type { LoopVariables } from "./variables.js";

/** By number. A guess at a side of a 3 has consequences soonest. */
const EAGERNESS = [0, 0.45, 0.3, 0.6, 0];

/** For search: what follows at the corners of the `numbers` that `requireSides` has stated for one loop. */
export function tuneSides(model: Model, size: Size, loop: LoopVariables, numbers: Grid<number | null>): void {
  for (const { cells, literals, shared } of findThrees(size, loop, numbers)) {
    for (const literal of literals) model.require(literal);
    if (shared !== undefined && numberElsewhere(size, numbers, cells) >= 0) model.require(shared);
  }
  numbers.forEach((number, cell) => {
    for (const corner of number ? CORNERS : []) {
      const { near, far, outer } = cornerOf(size, loop, cell, corner);
      for (let side = 0; side < 2; side++) {
        if (number === 3) {
          model.implies(outer[0], far[side]);
          model.implies(outer[1], far[side]);
          model.impliesAny(not(near[side]), outer);
        } else if (number === 2) {
          model.impliesAny(outer[side], far);
          model.requireAny([not(outer[0]), not(outer[1]), far[side]]);
        } else if (number === 1) {
          model.impliesAny(near[side], outer);
          model.requireAny([not(outer[0]), outer[1], not(far[side])]);
          model.requireAny([outer[0], not(outer[1]), not(far[side])]);
        }
      }
      if (number === 3) model.implies(outer[0], not(outer[1]));
      model.tryFirst(not(near[corner % 2]), EAGERNESS[number ?? 0]);
    }
  });
}
