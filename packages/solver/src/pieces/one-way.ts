import type { Literal } from "@gp/engine";
import type { Model } from "../model.js";

/**
 * Each cause implies the effect at its index. Unlike a clause, it never argues back from a false effect, which would be
 * another thought, and need other words.
 */
export function impliesOneWay(model: Model, causes: readonly Literal[], effects: readonly Literal[]): void {
  model.propagator((search, guard) => {
    const draw = (index: number): void => {
      if (search.isTrue(causes[index])) search.imply(effects[index], [guard, causes[index]]);
    };
    causes.forEach((cause, index) => void search.watch(cause, index));
    return {
      notice(tag) {
        if (!search.isTrue(guard)) return;
        if (tag >= 0) draw(tag);
        else for (let index = 0; index < causes.length; index++) draw(index);
      },
    };
  });
}
