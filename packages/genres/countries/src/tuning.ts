import { type Cell, cellsWhere, columnOf, columnsOf, edgesAround, type Line, rowOf, rowsOf, type Size } from "@gp/grid";
import type { Model, Partition } from "@gp/solver";
import { preferNearLetters } from "./nearness.js";
import type { Countries } from "./parse.js";
import { addPatterns } from "./patterns.js";
import type { CountriesVariables } from "./solve.js";

export function tune(model: Model, variables: CountriesVariables, puzzle: Countries): void {
  const { regions } = variables;
  const seeds = cellsWhere(puzzle.grid, (letter) => letter !== null);
  addPatterns(model, variables, puzzle);
  for (const cell of cellsWhere(puzzle.grid, (letter) => letter === null))
    model.requireAny(edgesAround(puzzle)[cell].map((edge) => regions.joins[edge]));
  forbidSkippedLines(model, puzzle, seeds, regions);
  preferNearLetters(model, puzzle, seeds, regions);
}

/** A region enters every row and column between its letter and any of its cells. */
function forbidSkippedLines(model: Model, size: Size, seeds: readonly Cell[], { owners }: Partition): void {
  seeds.forEach((seed, owner) => {
    const skipNone = (lines: readonly Line[], home: number): void => {
      const enters = lines.map((line) => model.or(line.map((cell) => owners[cell].is(owner))));
      for (let line = 0; line < lines.length; line++)
        model.implies(enters[line], enters[line + Math.sign(home - line)]);
    };
    skipNone(rowsOf(size), rowOf(size, seed));
    skipNone(columnsOf(size), columnOf(size, seed));
  });
}
