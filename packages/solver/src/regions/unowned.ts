import { not } from "@gp/engine";
import { blocks, isSquareGrid } from "@gp/grid";
import type { Model } from "../model.js";
import type { SeededRegions } from "./seeded.js";
import { requireWaysOut } from "./ways-out.js";

/** What anyone sees of cells that have no owner yet: each needs a way to a seed, and no border ends in the open. */
export function teachUnowned(model: Model, regions: SeededRegions): void {
  requireWaysOut(model, regions);
  for (const [topLeft, topRight, bottomLeft, bottomRight] of isSquareGrid(regions.board) ? blocks(regions.board) : []) {
    const round = [topLeft, topRight, bottomRight, bottomLeft];
    const joins = round.map((cell, place) => regions.together(cell, round[(place + 1) % round.length]));
    model.define(() => joins.forEach((join, place) => void model.forbid(...joins.with(place, not(join)))));
  }
}
