import type { Model } from "@gp/solver";
import type { Coins } from "./parse.js";
import { requireSidesToAgree } from "./patterns.js";
import type { CoinsVariables } from "./solve.js";

export function tune(model: Model, _: CoinsVariables, puzzle: Coins): void {
  requireSidesToAgree(model, puzzle);
}
