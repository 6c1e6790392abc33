import type { Variables } from "@gp/genre";
import { linesFrom, SIDES } from "@gp/grid";
import { type Model, regionsAround, requireEndCount, requireOneSeedEach, type SeededRegions } from "@gp/solver";
import type { Countries } from "./parse.js";
import { lettersOf } from "./words.js";

export interface CountriesVariables extends Variables {
  /** Owners are the letters, numbered in reading order. */
  readonly regions: SeededRegions;
}

export function build(model: Model, puzzle: Countries): CountriesVariables {
  const regions = regionsAround(model, puzzle, lettersOf(puzzle));
  model.rule("one-letter", () => requireOneSeedEach(model, regions));
  model.rule("count", () => {
    for (const side of SIDES) {
      const lines = linesFrom(puzzle, side);
      model.clues(side, puzzle[side], (count, index) =>
        requireEndCount(model, regions, { side, index, line: lines[index], count }),
      );
    }
  });
  return { regions, picture: { joins: regions.joins } };
}
