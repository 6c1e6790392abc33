import type { Literal } from "@gp/engine";
import type { Model } from "../model.js";
import { GUARD_TAG } from "../statement.js";

/** Each cause implies the effect at its place. Unlike a clause it never reasons back, which would be another thought. */
export function requireOnward(model: Model, causes: readonly Literal[], effects: readonly Literal[]): void {
  model.propagator((search, guard) => {
    const pass = (place: number): void => {
      const [cause, effect] = [causes[place], effects[place]];
      if (search.isTrue(cause) && !search.isTrue(effect)) search.imply(effect, [guard, cause]);
    };
    causes.forEach((cause, place) => {
      search.watch(cause, place);
      // Hints look again at an instance when a literal that it watches changes.
      search.watch(effects[place], place);
    });
    return {
      notice(tag) {
        if (!search.isTrue(guard)) return;
        if (tag !== GUARD_TAG) pass(tag);
        else for (let place = 0; place < causes.length; place++) pass(place);
      },
    };
  });
}
