import { type Model, requireBalancedColours } from "@gp/solver";
import type { StarryRoad } from "./parse.js";
import type { StarryRoadVariables } from "./solve.js";
import { checkTotals } from "./totals.js";

export function tune(model: Model, { loop }: StarryRoadVariables, puzzle: StarryRoad): void {
  checkTotals(model, puzzle);
  requireBalancedColours(model, loop);
}
