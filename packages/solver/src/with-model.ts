import { Engine } from "@gp/engine";
import { Model, type ModelOptions } from "./model.js";

const MOST_BYTES_KEPT = 2 ** 25;

// Allocating an engine's buffers takes longer than solving most puzzles, so one is kept for the next.
let spare: Engine | undefined;

/** Lends `use` an empty model, which must not be kept afterwards. */
export function withModel<T>(options: ModelOptions, use: (model: Model) => T): T {
  const engine = spare ?? new Engine();
  spare = undefined;
  const result = use(new Model(options, engine));
  if (engine.footprint < MOST_BYTES_KEPT) spare = engine;
  return result;
}
