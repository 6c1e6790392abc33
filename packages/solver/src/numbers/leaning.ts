import type { Model } from "../model.js";

/**
 * States a requirement that is far stronger with the help of another rule, as a sum is where no number repeats.
 * `helped` leans on that rule, and returns false if it is too large to state. `alone` still holds where that rule is dropped.
 */
export function leaningOn(model: Model, rule: string, helped: () => boolean, alone: () => void): void {
  let isStated = false;
  model.shortcut(() => {
    isStated = helped();
  });
  if (!isStated) alone();
  model.pattern(() => model.rule(rule, helped));
}
