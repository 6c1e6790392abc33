import { cellsWhere, edgesAround } from "@gp/grid";
import type { Model } from "@gp/solver";
import { limitCrowding } from "./crowding.js";
import { preferNearLetters } from "./nearness.js";
import type { Countries } from "./parse.js";
import { addPatterns } from "./patterns.js";
import type { CountriesVariables } from "./solve.js";

export function tune(model: Model, variables: CountriesVariables, puzzle: Countries): void {
  const { regions } = variables;
  addPatterns(model, variables, puzzle);
  for (const cell of cellsWhere(puzzle.grid, (letter) => letter === null))
    model.requireAny(edgesAround(puzzle)[cell].map((edge) => regions.joins[edge]));
  model.ifHard(10, () => limitCrowding(model, puzzle, regions));
  preferNearLetters(model, puzzle, regions, [2]);
  model.ifHard(400, () => preferNearLetters(model, puzzle, regions, [4, 7]));
}
