import type { Model } from "../model.js";

/** One requirement in two forms: for hints, as the thoughts that a person has about it; for all else, in one piece. */
export function forHintsOr(model: Model, forHints: () => void, otherwise: () => void): void {
  let isStated = false;
  model.pattern(() => {
    forHints();
    isStated = true;
  });
  if (!isStated) otherwise();
}
