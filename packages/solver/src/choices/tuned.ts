import type { Model } from "../model.js";

/**
 * One thing, stated in either of two ways. Solving takes it `quickly`, which may lean on every rule and clue, as a
 * `shortcut` may. Hints, and variants that drop a rule, take it `plainly`. The solutions must be the same.
 */
export const tuned = <T>(model: Model, plainly: () => T, quickly: () => T): T =>
  model.foldsClues ? quickly() : plainly();
