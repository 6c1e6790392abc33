import type { Model } from "@gp/solver";
import type { Lits } from "./parse.js";
import type { LitsVariables } from "./solve.js";
import { surroundingsOf } from "./tetrominoes.js";

/** A tetromino leaves the cell in its elbow unshaded, and touches another if there are others. */
export function tune(model: Model, { shaded, tetrominoes }: LitsVariables, puzzle: Lits): void {
  for (const { places } of tetrominoes) {
    for (const { cells, used } of places) {
      if (model.rulesOut(used)) continue;
      const { beside, elbows } = surroundingsOf(puzzle, cells);
      for (const cell of elbows) model.forbid(used, shaded[cell]);
      if (tetrominoes.length > 1)
        model.impliesAny(
          used,
          beside.map((cell) => shaded[cell]),
        );
    }
  }
}
