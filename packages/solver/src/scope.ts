import { type Literal, TRUE } from "@gp/engine";
import type { Model } from "./model.js";

/** Hints look again at an instance when one of its literals changes. A clause that always holds makes these its own, at no cost. */
export function bringIntoScope(model: Model, literals: Iterable<Literal>): void {
  model.requireAny([TRUE, ...literals]);
}
