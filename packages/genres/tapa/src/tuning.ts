import { touching } from "@gp/grid";
import { type Model, not } from "@gp/solver";
import type { Tapa } from "./parse.js";
import type { TapaVariables } from "./solve.js";

/** A guess beside a clue has consequences soonest. */
const BESIDE_A_CLUE = 0.5;

export function tune(model: Model, { shaded }: TapaVariables, puzzle: Tapa): void {
  model.clues("grid", puzzle.grid, (_, cell) => {
    for (const other of touching(puzzle)[cell]) model.tryFirst(not(shaded[other]), BESIDE_A_CLUE);
  });
}
