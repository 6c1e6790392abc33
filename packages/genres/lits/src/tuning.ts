import type { Model } from "@gp/solver";
import type { LitsVariables } from "./solve.js";

/** A tetromino leaves the cell in its elbow unshaded, and touches another if there are others. */
export function tune(model: Model, { shaded, tetrominoes }: LitsVariables): void {
  for (const { places } of tetrominoes.byRegion) {
    for (const place of places) {
      const { used } = place;
      if (model.rulesOut(used)) continue;
      const { beside, elbows } = tetrominoes.surroundingsOf(place);
      for (const cell of elbows) model.forbid(used, shaded[cell]);
      if (tetrominoes.byRegion.length > 1)
        model.impliesAny(
          used,
          beside.map((cell) => shaded[cell]),
        );
    }
  }
}
