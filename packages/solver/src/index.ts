export {
  type Causes,
  FALSE,
  type Literal,
  not,
  OutOfTime,
  type Propagator,
  type Search,
  TooLarge,
  TRUE,
} from "@gp/engine";
export * from "./choices/index.js";
export * from "./connection/index.js";
export { countWords, eachLineTotal, requireCount } from "./count.js";
export { requireEmptyClues, requireGivens } from "./givens.js";
export * from "./groups/index.js";
export { holds, withOptionalRules } from "./holds.js";
export {
  counted,
  type Instance,
  type Notion,
  type Place,
  type Position,
  TECHNIQUES,
  type Technique,
  type View,
} from "./instance.js";
export type { Premise } from "./ledger.js";
export * from "./loops/index.js";
export { type Amount, Model, type ModelOptions } from "./model.js";
export * from "./numbers/index.js";
export { literalsOf, type Picture } from "./picture.js";
export * from "./pieces/index.js";
export * from "./regions/index.js";
export * from "./shading/index.js";
export { requireSides, sideLoop, teachSides } from "./sides.js";
export { countModel, forcedInModel, type SolveModelOptions, solveModel, type Unknowns, type Values } from "./solve.js";
export { GUARD_TAG } from "./statement.js";
export { FOR_HINTS } from "./teaching.js";
export { withModel } from "./with-model.js";
