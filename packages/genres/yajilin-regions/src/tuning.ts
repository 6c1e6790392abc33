import { FALSE, leaveWaysOut, type Model, not, requireBalancedColours } from "@gp/solver";
import { mostShaded } from "./capacity.js";
import { forEachNumber } from "./numbers.js";
import type { YajilinRegions } from "./parse.js";
import type { YajilinRegionsVariables } from "./solve.js";

/** Up to this number, the search is quicker than the bound at finding that a region is too small. */
const MOST_LEFT_TO_SEARCH = 5;
/** The fuller a region, the more follows from leaving one of its cells unshaded. */
const IN_A_FULL_REGION = 30;
const CONFLICTS_BEFORE_SHORTCUTS = 60;

export function tune(model: Model, { loop, shaded }: YajilinRegionsVariables, puzzle: YajilinRegions): void {
  forEachNumber(model, puzzle, ({ cells }, count) => {
    if (count > MOST_LEFT_TO_SEARCH && count > mostShaded(puzzle, cells)) model.require(FALSE);
    for (const cell of cells) model.tryFirst(not(shaded[cell]), (IN_A_FULL_REGION * count) / cells.length);
  });
  model.ifHard(CONFLICTS_BEFORE_SHORTCUTS, () => {
    requireBalancedColours(model, loop);
    leaveWaysOut(model, loop, shaded);
  });
}
