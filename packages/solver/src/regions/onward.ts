import type { Literal } from "@gp/engine";
import type { Model } from "../model.js";
import { bringIntoScope } from "../scope.js";
import { GUARD_TAG } from "../statement.js";

/** Each cause implies the effect at its place. Unlike a clause it never reasons back, which would be another thought. */
export function requireOnward(model: Model, causes: readonly Literal[], effects: readonly Literal[]): void {
  bringIntoScope(model, effects);
  model.propagator((search, guard) => {
    const pass = (place: number): void => {
      const [cause, effect] = [causes[place], effects[place]];
      if (search.isTrue(cause) && !search.isTrue(effect)) search.imply(effect, [guard, cause]);
    };
    causes.forEach((cause, place) => void search.watch(cause, place));
    return {
      notice(tag) {
        if (!search.isTrue(guard)) return;
        if (tag !== GUARD_TAG) pass(tag);
        else for (let place = 0; place < causes.length; place++) pass(place);
      },
    };
  });
}
