import {
  counted,
  FALSE,
  leaveWaysOut,
  listWaysApart,
  type Model,
  type Place,
  requireBalancedColours,
  requireEvenCrossings,
} from "@gp/solver";
import { mostShaded } from "./capacity.js";
import { forEachNumber } from "./numbers.js";
import type { YajilinRegions } from "./parse.js";
import type { YajilinRegionsVariables } from "./solve.js";

/** Corners, the ways to shade a region, and the two parities of a loop. */
export function teach(model: Model, { loop, shaded }: YajilinRegionsVariables, puzzle: YajilinRegions): void {
  model.rule("shaded-apart", () => {
    model.rule("unbroken", () => leaveWaysOut(model, loop, shaded));
    model.rule("region-count", () =>
      forEachNumber(model, puzzle, (region, count) => {
        listWaysApart(model, loop, shaded, region, count);
        model.rule("unbroken", () => refuseCrowding(model, region, count, mostShaded(puzzle, region.cells)));
      }),
    );
  });
  model.rule("unbroken", () => {
    requireEvenCrossings(model, loop);
    requireBalancedColours(model, loop);
  });
}

function refuseCrowding(model: Model, region: Place, count: number, most: number): void {
  if (count <= most) return;
  const fault = `the loop must pass on every side of a shaded cell, so ${region.name} has room for ${most > 0 ? "at most " : ""}${counted(most, "shaded cell")}`;
  model.instance(
    () => ({ ...region, broken: () => fault }),
    () => model.require(FALSE),
  );
}
