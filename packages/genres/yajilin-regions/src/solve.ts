import type { Variables } from "@gp/genre";
import { type Cell, edgesAround, neighbours, regionCells, type Size } from "@gp/grid";
import {
  FALSE,
  forbidAdjacent,
  type LoopVariables,
  loopPicture,
  loopVariables,
  type Model,
  not,
  requireBalancedColours,
  requireOneLoop,
  requireUnbroken,
  type Shading,
} from "@gp/solver";
import { mostShaded } from "./capacity.js";
import { SHADED, type YajilinRegions } from "./parse.js";

export interface YajilinRegionsVariables extends Variables {
  readonly loop: LoopVariables;
  readonly shaded: Shading;
}

/** Up to this number, the search is quicker than the bound at finding that a region is too small. */
const MOST_LEFT_TO_SEARCH = 5;
const PRIORITY_WHEN_FULL = 30;
const CONFLICTS_BEFORE_SHORTCUTS = 60;

export function build(model: Model, puzzle: YajilinRegions): YajilinRegionsVariables {
  const loop = loopVariables(model, puzzle);
  const shaded = loop.visited.map(not);
  const regions = regionCells(puzzle.regions);
  model.rule("region-count", () =>
    model.clues("grid", puzzle.grid, (count, cell) =>
      requireCount(model, puzzle, shaded, regions[puzzle.regions[cell] as number], count),
    ),
  );
  model.rule("shaded-apart", () => forbidAdjacent(model, puzzle, shaded));
  model.rule("unbroken", () => requireUnbroken(model, loop));
  model.rule("one-loop", () => {
    requireOneLoop(model, loop);
    model.ifHard(CONFLICTS_BEFORE_SHORTCUTS, () => {
      requireBalancedColours(model, loop);
      model.rule("shaded-apart", () => leaveWaysOut(model, loop, shaded));
    });
  });
  return { loop, shaded, picture: loopPicture(loop, SHADED) };
}

function requireCount(model: Model, size: Size, shaded: Shading, region: readonly Cell[], count: number): void {
  const literals = region.map((cell) => shaded[cell]);
  model.count(literals, count);
  if (count > MOST_LEFT_TO_SEARCH && count > mostShaded(size, region))
    model.rule("shaded-apart", () => model.rule("one-loop", () => model.require(FALSE)));
  // The fuller a region, the more follows from leaving one of its cells unshaded.
  for (const literal of literals) model.tryFirst(not(literal), (PRIORITY_WHEN_FULL * count) / region.length);
}

/** A cell beside a shaded one is on the loop, and needs two of its other sides. A solver sees that at once. */
function leaveWaysOut(model: Model, { size, joins }: LoopVariables, shaded: Shading): void {
  const adjacent = neighbours(size);
  edgesAround(size).forEach((around, cell) => {
    const ways = around.map((edge) => joins[edge]);
    adjacent[cell].forEach((beside, side) => {
      if (model.rulesOut(shaded[beside])) return;
      const others = ways.toSpliced(side, 1);
      for (let leftOut = 0; leftOut < others.length; leftOut++)
        model.impliesAny(shaded[beside], others.toSpliced(leftOut, 1));
    });
  });
}
