export type { SeveralSolutions } from "./ambiguity.js";
export { brokenRules } from "./broken-rules.js";
export type { NoSolution } from "./conflict.js";
export { differences } from "./differences.js";
export { type Explanation, explain, type OneSolution } from "./explain.js";
export { type Fact, withFacts } from "./facts.js";
export type { BorderMove, Suggestion } from "./fixes/suggestion.js";
export { type Grade, grade } from "./grade.js";
export type { Grounds } from "./grounds.js";
export { type HintOptions, type Hints, hint } from "./hint.js";
export type { RuledOut, Step, Thought } from "./reasoning/step.js";
export { DIFFICULTIES, type Difficulty } from "./reasoning/techniques.js";
export { type Audit, audit } from "./round/audit.js";
export { exampleFor } from "./round/example.js";
export {
  type Entry,
  type PuzzleResult,
  type ResultOptions,
  type Results,
  rankField,
  type Standing,
  USUAL_MINUTES,
} from "./round/results.js";
export { type Review, reviewRound } from "./round/review.js";
export { readAnswers, type Score, score } from "./round/score.js";
export { likelySlip } from "./round/slips.js";
export type { Miss } from "./setting/annealing.js";
export { draft } from "./setting/drafting.js";
export { generateForPoints } from "./setting/for-points.js";
export { type GenerateOptions, type GenerateResult, generate, placesWords } from "./setting/generate.js";
export { techniquesIn } from "./setting/repertoire.js";
export type { Generated } from "./setting/search.js";
export type { ClueSymmetry } from "./setting/symmetry.js";
export type { TimeLimit } from "./time.js";
export { describeClue, describeGrounds, describePlace, describeSuggestion } from "./wording.js";
