import { type Size, times } from "@gp/grid";
import type { Literal, Model } from "@gp/solver";
import type { Batch } from "./batches.js";

/** At most one level side, and one upright side, reaches each point at which grid lines cross. */
export function requireApart(model: Model, { rows, columns }: Size, batches: readonly Batch[]): void {
  const width = columns + 1;
  for (const [along, across] of [
    [1, width],
    [width, 1],
  ]) {
    const reaching = times((rows + 1) * width, (): Literal[] => []);
    for (const { side, uses } of batches) {
      for (let row = 0; row < uses.length; row++) {
        model.spend(side * columns);
        uses[row].forEach((used, column) => {
          if (model.rulesOut(used)) return;
          for (let distance = 0; distance <= side; distance++) {
            const point = row * width + column + distance * along;
            reaching[point].push(used);
            reaching[point + side * across].push(used);
          }
        });
      }
    }
    for (const rivals of reaching) model.count(rivals, { max: 1 });
  }
}
