import type { Model } from "@gp/solver";
import type { FillominoVariables } from "./solve.js";

/** A region must keep clear of its equals as it grows, and a pocket may have room for just one number. */
export function teach(model: Model, { regions }: FillominoVariables): void {
  model.rule("area", () => model.rule("equal-areas", () => regions.teach()));
}
