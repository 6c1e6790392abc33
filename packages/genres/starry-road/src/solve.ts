import type { Variables } from "@gp/genre";
import {
  forbidTouching,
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
import { STAR, type StarryRoad } from "./parse.js";
import { linesOf, regionsOf } from "./places.js";
import { visitWords } from "./words.js";

export interface StarryRoadVariables extends Variables {
  readonly loop: LoopVariables;
  readonly stars: Shading;
}

export function build(model: Model, puzzle: StarryRoad): StarryRoadVariables {
  const loop = loopVariables(model, puzzle);
  const stars = offLoop(model, loop, "star");
  model.rule("line-star", () => {
    for (const line of linesOf(puzzle)) requireCount(model, line, stars, 1);
  });
  for (const region of regionsOf(puzzle)) {
    const crossings = [...region.borders.values()].flat().map((edge) => loop.joins[edge]);
    model.region(region.cells, () => {
      model.rule("region-star", () => requireCount(model, region, stars, 1));
      model.rule("region-visit", () =>
        model.instance(
          () => visitWords(region, crossings),
          () => model.count(crossings, 2),
        ),
      );
    });
  }
  model.rule("stars-apart", () => forbidTouching(model, puzzle, stars));
  model.rule("unbroken", () => requireUnbroken(model, loop));
  model.rule("one-loop", () => requireOneLoop(model, loop));
  return { loop, stars, picture: loopPicture(loop, STAR) };
}
