import { type Literal, TRUE } from "@gp/engine";
import type { Model } from "../model.js";
import { GUARD_TAG } from "../statement.js";

/** Hints look again at an instance when one of its literals changes. A clause that always holds makes these its own, at no cost. */
export function bringIntoScope(model: Model, literals: readonly Literal[]): void {
  model.requireAny([TRUE, ...literals]);
}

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
