import { cellsWhere, edgesAround, SIDES } from "@gp/grid";
import type { Model } from "@gp/solver";
import { limitCrowding } from "./crowding.js";
import { preferNearLetters } from "./nearness.js";
import type { Countries } from "./parse.js";
import { addPatterns } from "./patterns.js";
import type { CountriesVariables } from "./solve.js";

const CONFLICTS_BEFORE = { crowding: 10, nearness: 600 };
/** With less than this share of its numbers, a puzzle has many solutions as a rule, and the work is to find one. */
const LEAST_SHARE_FOR_A_PROOF = 0.55;

export function tune(model: Model, variables: CountriesVariables, puzzle: Countries): void {
  const { regions } = variables;
  addPatterns(model, variables, puzzle);
  for (const cell of cellsWhere(puzzle.grid, (letter) => letter === null))
    model.requireAny(edgesAround(puzzle)[cell].map((edge) => regions.joins[edge]));
  model.ifHard(CONFLICTS_BEFORE.crowding, () => limitCrowding(model, puzzle, regions));
  const numbers = SIDES.flatMap((side) => puzzle[side]);
  const share = numbers.filter((count) => count !== null).length / numbers.length;
  preferNearLetters(model, puzzle, regions, share < LEAST_SHARE_FOR_A_PROOF ? 0 : CONFLICTS_BEFORE.nearness);
}
