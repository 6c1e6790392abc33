import { neighbours } from "@gp/grid";
import { countInClusters, FALSE, type Model, requireBalancedColours, tryFullPlace, watchWaysOut } from "@gp/solver";
import { mostShaded } from "./capacity.js";
import { forEachNumber } from "./numbers.js";
import type { YajilinRegions } from "./parse.js";
import type { YajilinRegionsVariables } from "./solve.js";

/** Up to this number, the search is quicker than the bound at finding that a region is too small. */
const MOST_LEFT_TO_SEARCH = 5;
const CONFLICTS_BEFORE_COLOURS = 60;

export function tune(model: Model, { loop, shaded }: YajilinRegionsVariables, puzzle: YajilinRegions): void {
  forEachNumber(model, puzzle, (region, count) => {
    if (count > MOST_LEFT_TO_SEARCH && count > mostShaded(puzzle, region.cells)) model.require(FALSE);
    countInClusters(model, region, shaded, count, neighbours(puzzle));
    tryFullPlace(model, shaded, region, count);
  });
  watchWaysOut(model, loop, shaded);
  model.ifHard(CONFLICTS_BEFORE_COLOURS, () => requireBalancedColours(model, loop));
}
