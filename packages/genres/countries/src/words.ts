import { cellName, cellsWhere } from "@gp/grid";
import type { Seeds } from "@gp/solver";
import type { Countries } from "./parse.js";

/** A region goes by its letter: `region A`, or `region A at r1c2` where that letter repeats. */
export function lettersOf(puzzle: Countries): Seeds {
  const { grid } = puzzle;
  const seeds = cellsWhere(grid, (letter) => letter !== null);
  return {
    noun: "letter",
    cells: seeds.map((seed) => [seed]),
    nameOf(owner) {
      const letter = grid[seeds[owner]];
      const isRepeated = grid.indexOf(letter) !== grid.lastIndexOf(letter);
      return `region ${letter}${isRepeated ? ` at ${cellName(puzzle, seeds[owner])}` : ""}`;
    },
  };
}
