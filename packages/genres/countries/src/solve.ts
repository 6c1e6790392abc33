import type { Variables } from "@gp/genre";
import { linesFrom, SIDES } from "@gp/grid";
import { type Model, type Partition, regionsAround, requireOneSeedEach } from "@gp/solver";
import type { Countries } from "./parse.js";
import { countWords, lettersOf } from "./words.js";

export interface CountriesVariables extends Variables {
  /** Owners are the letters, numbered in reading order. */
  readonly regions: Partition;
}

export function build(model: Model, puzzle: Countries): CountriesVariables {
  const regions = regionsAround(model, puzzle, lettersOf(puzzle));
  model.rule("one-letter", () => requireOneSeedEach(model, regions));
  model.rule("count", () => {
    for (const side of SIDES) {
      const lines = linesFrom(puzzle, side);
      model.clues(side, puzzle[side], (count, index) => {
        const line = lines[index];
        const withEnd = line.map((cell) => regions.together(line[0], cell));
        model.instance(
          () => countWords(puzzle, regions, { side, index, line, count }),
          () => model.count(withEnd, count),
        );
      });
    }
  });
  return { regions, picture: { joins: regions.joins } };
}
