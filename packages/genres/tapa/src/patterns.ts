import { touching } from "@gp/grid";
import { type Barrier, type Model, teachBarriers } from "@gp/solver";
import type { Tapa } from "./parse.js";
import type { TapaVariables } from "./solve.js";

/** The wall cannot run along the ring of a clue whose runs are all single cells. */
export function teach(model: Model, { shaded }: TapaVariables, puzzle: Tapa): void {
  const barriers = puzzle.grid.flatMap((clue, cell): Barrier[] => {
    if (!clue?.every((length) => length === 1)) return [];
    const under = (body: () => void): void => model.rule("clue", () => model.clue("grid", cell, body));
    return [{ cell, cells: touching(puzzle)[cell], under }];
  });
  model.rule("connected", () => teachBarriers(model, puzzle, shaded, barriers));
}
