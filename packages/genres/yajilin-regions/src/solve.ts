import type { Variables } from "@gp/genre";
import {
  forbidAdjacent,
  type LoopVariables,
  loopPicture,
  loopVariables,
  type Model,
  offLoop,
  requireCount,
  requireOneLoop,
  requireUnbroken,
  type Shading,
} from "@gp/solver";
import { forEachNumber } from "./numbers.js";
import { SHADED, type YajilinRegions } from "./parse.js";

export interface YajilinRegionsVariables extends Variables {
  readonly loop: LoopVariables;
  readonly shaded: Shading;
}

export function build(model: Model, puzzle: YajilinRegions): YajilinRegionsVariables {
  const loop = loopVariables(model, puzzle);
  const shaded = offLoop(model, loop);
  model.rule("region-count", () =>
    forEachNumber(model, puzzle, (region, count) => requireCount(model, region, shaded, count)),
  );
  model.rule("shaded-apart", () => forbidAdjacent(model, puzzle, shaded));
  model.rule("unbroken", () => requireUnbroken(model, loop));
  model.rule("one-loop", () => requireOneLoop(model, loop));
  return { loop, shaded, picture: loopPicture(loop, SHADED) };
}
