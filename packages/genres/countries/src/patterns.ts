import { linesFrom } from "@gp/grid";
import { compareEnds, forbidCrossings, type Model } from "@gp/solver";
import type { Countries } from "./parse.js";
import type { CountriesVariables } from "./solve.js";

const FACING = [
  ["top", "bottom"],
  ["left", "right"],
] as const;

/** What follows from the rules, and serves hints and the search alike. */
export function addPatterns(model: Model, { regions }: CountriesVariables, puzzle: Countries): void {
  model.rule("one-letter", () => forbidCrossings(model, regions));
  for (const [side, farSide] of FACING) {
    linesFrom(puzzle, side).forEach((line, index) => {
      const [count, farCount] = [puzzle[side][index], puzzle[farSide][index]];
      if (count === null || farCount === null) return;
      const far = { side: farSide, index, line: line.toReversed(), count: farCount };
      const compare = (): void => compareEnds(model, regions, { side, index, line, count }, far, "one-letter");
      model.rule("count", () => model.clue(side, index, () => model.clue(farSide, index, compare)));
    });
  }
}
