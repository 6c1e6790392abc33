import type { Variables } from "@gp/genre";
import { type Model, mirroredRegionsAround, type Partition, requireOneSeedEach } from "@gp/solver";
import { across, cellsUnder } from "./circles.js";
import type { SpiralGalaxies } from "./parse.js";
import { circleNamer } from "./words.js";

export interface SpiralGalaxiesVariables extends Variables {
  /** Owners are the circles, numbered as the puzzle lists them. */
  readonly regions: Partition;
}

export function build(model: Model, puzzle: SpiralGalaxies): SpiralGalaxiesVariables {
  const { galaxies } = puzzle;
  const circles = {
    noun: "circle",
    cells: galaxies.map((each) => cellsUnder(puzzle, each)),
    nameOf: circleNamer(puzzle),
  };
  const regions = mirroredRegionsAround(model, puzzle, circles, {
    rule: "symmetric",
    imageOf: (owner, cell) => across(puzzle, galaxies[owner], cell),
  });
  model.rule("one-circle", () => requireOneSeedEach(model, regions));
  return { regions, picture: { joins: regions.joins } };
}
