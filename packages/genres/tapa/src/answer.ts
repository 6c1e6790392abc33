import { type AnswerKey, runsKey, type Shaded, shadingKey } from "@gp/genre/rules";
import type { Tapa } from "./parse.js";

const STYLES: Record<Tapa["answerStyle"], AnswerKey<Tapa, Shaded>> = {
  cells: shadingKey(),
  segments: runsKey("shaded run", (shaded) => shaded),
};

export const key: AnswerKey<Tapa, Shaded> = {
  reads: "rows",
  instructions: (puzzle) => STYLES[puzzle.answerStyle].instructions(puzzle),
  encode: (puzzle, shaded) => STYLES[puzzle.answerStyle].encode(puzzle, shaded),
  matches: (typed, right, puzzle) => STYLES[puzzle.answerStyle].matches(typed, right, puzzle),
};
