import type { Variables } from "@gp/genre";
import { blocks, type Cell, columnsOf, regionCells, regionGraph, rowsOf, type Size } from "@gp/grid";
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
import { STAR, type StarryRoad } from "./parse.js";

export interface StarryRoadVariables extends Variables {
  readonly loop: LoopVariables;
  readonly stars: Shading;
}

export function build(model: Model, puzzle: StarryRoad): StarryRoadVariables {
  const loop = loopVariables(model, puzzle);
  const stars = loop.visited.map(not);
  const regions = regionCells(puzzle.regions);
  const requireOneStar = (cells: readonly Cell[]): void =>
    model.count(
      cells.map((cell) => stars[cell]),
      1,
    );

  model.rule("line-star", () => {
    // A search would take for ever over what a count shows at once.
    if (puzzle.rows !== puzzle.columns) model.require(FALSE);
    if (regions.length !== puzzle.rows && !puzzle.regions.includes(null))
      model.rule("region-star", () => model.require(FALSE));
    if (!coloursCanBalance(puzzle)) model.rule("one-loop", () => model.require(FALSE));
    for (const line of [...rowsOf(puzzle), ...columnsOf(puzzle)]) requireOneStar(line);
  });
  regionGraph(puzzle, puzzle.regions).forEach((borders, region) => {
    model.region(regions[region], () => {
      const crossings = [...borders.values()].flat().map((edge) => loop.joins[edge]);
      model.rule("region-star", () => requireOneStar(regions[region]));
      model.rule("region-visit", () => model.count(crossings, 2));
    });
  });
  model.rule("stars-apart", () => {
    forbidAdjacent(model, puzzle, stars);
    for (const [topLeft, topRight, bottomLeft, bottomRight] of blocks(puzzle)) {
      model.forbid(stars[topLeft], stars[bottomRight]);
      model.forbid(stars[topRight], stars[bottomLeft]);
    }
  });
  model.rule("unbroken", () => requireUnbroken(model, loop));
  model.rule("one-loop", () => {
    requireOneLoop(model, loop);
    requireBalancedColours(model, loop);
  });
  return { loop, stars, picture: loopPicture(loop, STAR) };
}

/**
 * A loop takes both colours of a chessboard equally, which leaves half the stars, rounded down, on the colour that the
 * top left lacks. But their rows and columns add up to an even number, so an even number of them lie on that colour.
 */
export const coloursCanBalance = ({ rows }: Size): boolean => rows % 4 < 2;
