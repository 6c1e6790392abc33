import type { Variables } from "@gp/genre";
import { type Cell, cellsWhere, linesFrom, SIDES } from "@gp/grid";
import { type Model, type Partition, partition, requireOwners, requireRooted, type Territory, TRUE } from "@gp/solver";
import type { Countries } from "./parse.js";

export interface CountriesVariables extends Variables {
  /** Owners are the letters, numbered in reading order. */
  readonly regions: Partition;
}

export function build(model: Model, puzzle: Countries): CountriesVariables {
  const free = cellsWhere(puzzle.grid, (letter) => letter === null);
  const territoryOf = (seed: Cell): Territory => ({
    cells: [seed, ...free],
    holds: [TRUE, ...model.booleans(free.length)],
  });
  const territories = cellsWhere(puzzle.grid, (letter) => letter !== null).map(territoryOf);
  const regions = partition(model, puzzle, territories);
  model.rule("one-letter", () => {
    requireOwners(model, regions);
    for (const territory of territories) requireRooted(model, puzzle, territory);
  });
  model.rule("count", () => {
    for (const side of SIDES) {
      const lines = linesFrom(puzzle, side);
      model.clues(side, puzzle[side], (clue, index) => {
        const line = lines[index];
        model.count(
          line.map((cell) => regions.together(line[0], cell)),
          clue,
        );
      });
    }
  });
  return { regions, picture: { joins: regions.joins } };
}
