import type { Variables } from "@gp/genre";
import { linePlaces } from "@gp/grid";
import {
  forbidTouching,
  type LoopVariables,
  loopPicture,
  loopVariables,
  type Model,
  offLoop,
  requireCount,
  requireOneLoop,
  requireOneVisit,
  requireUnbroken,
  type Shading,
} from "@gp/solver";
import { STAR, type StarryRoad } from "./parse.js";
import { regionsOf } from "./places.js";

export interface StarryRoadVariables extends Variables {
  readonly loop: LoopVariables;
  readonly stars: Shading;
}

export function build(model: Model, puzzle: StarryRoad): StarryRoadVariables {
  const loop = loopVariables(model, puzzle);
  const stars = offLoop(model, loop, "star");
  model.rule("line-star", () => {
    for (const line of linePlaces(puzzle)) requireCount(model, line, stars, 1);
  });
  for (const region of regionsOf(puzzle)) {
    model.region(region.cells, () => {
      model.rule("region-star", () => requireCount(model, region, stars, 1));
      model.rule("region-visit", () => requireOneVisit(model, loop, region));
    });
  }
  model.rule("stars-apart", () => forbidTouching(model, puzzle, stars));
  model.rule("unbroken", () => requireUnbroken(model, loop));
  model.rule("one-loop", () => requireOneLoop(model, loop));
  return { loop, stars, picture: loopPicture(loop, STAR) };
}
