import type { Model } from "./model.js";
import type { Teaching } from "./teaching.js";

/** The vocabulary's words, if the model is one for hints. Some rules are then stated another way, thought by thought. */
export function teachingOf(model: Model): Teaching | undefined {
  let teaching: Teaching | undefined;
  model.pattern(() => {
    teaching = model.teaching;
  });
  return teaching;
}
