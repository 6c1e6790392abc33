import type { Model } from "@gp/solver";
import type { SpiralGalaxiesVariables } from "./solve.js";

/** The search starts with the cells that fewest circles reach, where a dead end shows soonest. */
export function tune(model: Model, { regions }: SpiralGalaxiesVariables): void {
  for (const { literals } of regions.owners) {
    if (literals.length > 1) for (const literal of literals) model.tryFirst(literal, 1 / literals.length ** 2);
  }
}
