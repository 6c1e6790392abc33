import { checkLines, checkOneSeed, type LineRule, lineClues, plural, type Violation } from "@gp/genre/rules";
import { cellsWhere, type Regions, regionsFromLabels, SIDES } from "@gp/grid";
import type { Countries } from "./parse.js";

const countRule = (regions: Regions): LineRule<number> => ({
  rule: "count",
  measure: (line) =>
    regions[line[0]] === null ? null : line.filter((cell) => regions[cell] === regions[line[0]]).length,
  describe: (count, side) => `${plural(count, "cell")} in the region at its ${side} end`,
});

export function* validate(puzzle: Countries, solution: Regions): Iterable<Violation> {
  const regions = regionsFromLabels(puzzle, solution);
  const seeds = cellsWhere(puzzle.grid, (letter) => letter !== null);
  yield* checkOneSeed(puzzle, regions, { rule: "one-letter", noun: "letter", seeds });
  for (const side of SIDES) yield* checkLines(puzzle, side, puzzle[side], countRule(regions));
}

export const cluesOf = (puzzle: Countries, solution: Regions): Partial<Countries> =>
  Object.fromEntries(SIDES.map((side) => [side, lineClues(puzzle, side, countRule(solution))]));
