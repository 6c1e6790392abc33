import { linePlaces, touching } from "@gp/grid";
import {
  leaveWaysOut,
  type Model,
  requireBalancedColours,
  requireEvenCrossings,
  teachOneVisit,
  teachWaysToFit,
  weighRegions,
} from "@gp/solver";
import type { StarryRoad } from "./parse.js";
import { regionsOf } from "./places.js";
import type { StarryRoadVariables } from "./solve.js";
import { checkTotals } from "./totals.js";

/** What the places for one star have in common, how regions follow each other, corners, and parity. */
export function teach(model: Model, { loop, stars }: StarryRoadVariables, puzzle: StarryRoad): void {
  checkTotals(model, puzzle);
  const regions = regionsOf(puzzle);
  const near = touching(puzzle);
  model.rule("unbroken", () => {
    model.rule("stars-apart", () => leaveWaysOut(model, loop, stars));
    model.rule("one-loop", () => model.rule("region-visit", () => teachOneVisit(model, loop, regions)));
    requireEvenCrossings(model, loop);
    requireBalancedColours(model, loop);
  });
  model.rule("stars-apart", () => {
    for (const line of linePlaces(puzzle)) model.rule("line-star", () => teachWaysToFit(model, line, stars, 1, near));
    for (const region of regions)
      model.region(region.cells, () => model.rule("region-star", () => teachWaysToFit(model, region, stars, 1, near)));
  });
  model.rule("line-star", () => model.rule("region-star", () => weighRegions(model, puzzle, puzzle.regions, stars)));
}
