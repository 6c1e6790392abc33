import type { Variables } from "@gp/genre";
import { regionCells } from "@gp/grid";
import {
  forbidAdjacent,
  type LoopVariables,
  loopPicture,
  loopVariables,
  type Model,
  not,
  requireBalancedColours,
  requireSingleLoop,
  type Shading,
} from "@gp/solver";
import { SHADED, type YajilinRegions } from "./parse.js";

export interface YajilinRegionsVariables extends Variables {
  readonly loop: LoopVariables;
  readonly shaded: Shading;
}

export function build(model: Model, puzzle: YajilinRegions): YajilinRegionsVariables {
  const loop = loopVariables(model, puzzle);
  const shaded = loop.visited.map(not);
  const regions = regionCells(puzzle.regions);
  model.rule("region-count", () =>
    model.clues("grid", puzzle.grid, (count, cell) => {
      const region = regions[puzzle.regions[cell] as number].map((member) => shaded[member]);
      model.count(region, count);
    }),
  );
  model.rule("shaded-apart", () => forbidAdjacent(model, puzzle, shaded));
  model.rule("one-loop", () => {
    requireSingleLoop(model, loop);
    requireBalancedColours(model, loop);
  });
  return { loop, shaded, picture: loopPicture(loop, SHADED) };
}
