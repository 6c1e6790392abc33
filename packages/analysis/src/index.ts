export { differences } from "./differences.js";
export { type Generated, type GenerateOptions, type GenerateResult, generate } from "./generate.js";
export { DIFFICULTIES, type Difficulty, type Grade, grade } from "./grade.js";
export { likelySlip } from "./slips.js";
export type { ClueSymmetry } from "./thinning.js";
export type { TimeLimit } from "./time.js";
