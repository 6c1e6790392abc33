export { Engine, type EngineOptions } from "./engine.js";
export { OutOfTime, TooLarge } from "./limits.js";
export { FALSE, type Literal, not, TRUE } from "./literal.js";
export type { Causes, Propagator, Search } from "./propagator.js";
