export * from "./checks/index.js";
export type { Clue, Fault, GenreRules, RulesDefinition, Sheet } from "./contract.js";
export { defineRules } from "./define-rules.js";
export * from "./editing/index.js";
export * from "./format/index.js";
export {
  type AnswerKey,
  cellByCell,
  cellKey,
  firstColumnKey,
  keyParts,
  keysMatch,
  lastDigit,
  rowKey,
  runsKey,
  shadingKey,
} from "./keys.js";
export { type Puzzle, pointsOf, type Violation } from "./puzzle.js";
export * from "./scene/index.js";
export * from "./solutions/index.js";
export { type RulesVariant, variantRules } from "./variant-rules.js";
