import { type Cell, cellsWhere, columnOf, columnsOf, edgesAround, type Line, rowOf, rowsOf, type Size } from "@gp/grid";
import type { Model, Partition } from "@gp/solver";
import { forbidCrossings } from "./crossings.js";
import { defineTransitive, forBothEnds } from "./ends.js";
import { preferNearLetters } from "./nearness.js";
import type { Countries } from "./parse.js";
import type { CountriesVariables } from "./solve.js";

export function tune(model: Model, { regions }: CountriesVariables, puzzle: Countries): void {
  const seeds = cellsWhere(puzzle.grid, (letter) => letter !== null);
  forbidCrossings(model, puzzle, regions);
  for (const cell of cellsWhere(puzzle.grid, (letter) => letter === null))
    model.requireAny(edgesAround(puzzle)[cell].map((edge) => regions.joins[edge]));
  forbidSkippedLines(model, puzzle, seeds, regions);
  // The two clues of a line count the same cells, or none in common. Saying so spares trying each letter in turn.
  forBothEnds(model, puzzle, (near, far) => {
    const [first, last] = [near.line[0], far.line[0]];
    if (near.count !== far.count) model.forbid(regions.together(first, last));
    for (const cell of near.line.slice(1, -1)) defineTransitive(model, regions, cell, first, last);
  });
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
