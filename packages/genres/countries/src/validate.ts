import { checkOneSeed, plural, type Violation } from "@gp/genre/rules";
import {
  type Cell,
  cellName,
  cellsWhere,
  type Line,
  lineName,
  linesFrom,
  type Regions,
  regionsFromLabels,
  SIDES,
  type Side,
} from "@gp/grid";
import type { Countries } from "./parse.js";

const withFirst = (regions: Regions, line: Line): Cell[] => line.filter((cell) => regions[cell] === regions[line[0]]);

export function* validate(puzzle: Countries, solution: Regions): Iterable<Violation> {
  const regions = regionsFromLabels(puzzle, solution);
  const seeds = cellsWhere(puzzle.grid, (letter) => letter !== null);
  yield* checkOneSeed(puzzle, regions, { rule: "one-letter", noun: "letter", seeds });
  for (const side of SIDES) {
    for (const [index, line] of linesFrom(puzzle, side).entries()) {
      const clue = puzzle[side][index];
      if (clue === null || regions[line[0]] === null) continue;
      const cells = withFirst(regions, line);
      if (cells.length === clue) continue;
      const found = `${plural(cells.length, "cell")} in ${lineName(side, index)}`;
      yield { rule: "count", message: `The region at ${cellName(puzzle, line[0])} has ${found}, not ${clue}.`, cells };
    }
  }
}

export function cluesOf(puzzle: Countries, solution: Regions): Partial<Countries> {
  const counts = (side: Side): number[] => linesFrom(puzzle, side).map((line) => withFirst(solution, line).length);
  return { top: counts("top"), bottom: counts("bottom"), left: counts("left"), right: counts("right") };
}
